"""Which language a request is answered in."""

from functools import lru_cache
from urllib.parse import parse_qs

from starlette.types import Scope

from cairn.core.io.words import ENGLISH, languages


def language_asked(scope: Scope) -> str:
    """`?language=` comes first, as a page cannot set the headers of a socket, stream or link."""
    header = next((v for name, v in scope.get("headers", ()) if name == b"accept-language"), b"")
    query = scope.get("query_string", b"")
    given = parse_qs(query).get(b"language") if b"language=" in query else None
    return _first_known(given[0] if given else header)


@lru_cache(maxsize=64)
def _first_known(wishes: bytes) -> str:
    known = {tag.lower(): tag for tag in languages()}
    for wish in wishes.decode("latin-1").lower().split(","):
        tag = wish.partition(";")[0].strip()
        if found := known.get(tag) or known.get(tag.partition("-")[0]):
            return found
    return ENGLISH
