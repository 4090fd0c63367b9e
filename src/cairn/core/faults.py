"""All that is wrong with a typed file at once, each fault with its line and a likely mend."""

import difflib
import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from types import UnionType
from typing import Annotated, Any, TypeAlias, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from cairn.core.io.spelling import folded, respelled
from cairn.core.io.text import counted, printable, quoted
from cairn.core.io.toml import Place, lines_of
from cairn.core.values import fault_in_words

Fault: TypeAlias = tuple[Place, str]
"""A place within the value that is being checked, and what is wrong there."""

MOST_FAULTS = 100


def refuse(faults: Iterable[Fault], also: ValidationError | None = None) -> None:
    """For a validator that may find many faults: raises them all, if there are any."""
    errors: list[Any] = [
        {"type": "value_error", "loc": place, "input": None, "ctx": {"error": ValueError(reason)}}
        for place, reason in islice(faults, MOST_FAULTS)
    ]
    if errors or also:
        raise ValidationError.from_exception_data("", [*(also.errors() if also else ()), *errors])


def list_faults(
    model: type[BaseModel], content: dict[str, Any], text: str, synonyms: Mapping[str, str]
) -> list[str]:
    """What the model refuses in the content of a TOML text, in the order of its lines.

    An unknown key hides other faults, or causes them. So it is mended, and the rest checked again.
    """
    found: list[tuple[Place, str]] = []
    while len(found) < MOST_FAULTS:
        content = respelled(model, content)  # a copy, which may be mended
        errors = _errors(model, content)
        unknown = [error for error in errors if error["type"] == "extra_forbidden"]
        for error in (unknown or errors)[: MOST_FAULTS - len(found)]:
            place, reason = error["loc"], fault_in_words(error)
            if unknown:
                reason += _mend(model, content, place, synonyms)
            name = _name_at(content, place)
            found.append((place, reason if name in reason else f"in {name}, {reason}"))
        if not unknown:
            break
    lines = lines_of(text)
    numbered = [(_line_of(place, lines), why) for place, why in found]
    numbered.sort(key=lambda fault: fault[0] or math.inf)
    return [printable(f"line {line}: {why}" if line else why) for line, why in numbered]


def how_many(faults: Sequence[str]) -> str:
    return counted(len(faults), "fault") + " or more" * (len(faults) >= MOST_FAULTS)


def _errors(model: type[BaseModel], content: object) -> list[Any]:
    try:
        model.model_validate(content)
    except ValidationError as error:
        errors = error.errors(include_url=False)[:MOST_FAULTS]
        # A list whose entries are all refused is not too short as well.
        lists = {each["loc"][:length] for each in errors for length in range(len(each["loc"]))}
        return [each for each in errors if each["type"] != "too_short" or each["loc"] not in lists]
    return []


def _mend(model: type[BaseModel], content: Any, place: Place, synonyms: Mapping[str, str]) -> str:
    """Renames an unknown key to the nearest valid one, or drops it. Returns the advice."""
    *steps, typed = place
    for step in steps:
        content = content[step]
    value, keys, word = content.pop(typed), _keys_at(model, steps), folded(str(typed))
    spellings = {folded(key): key for key in keys}
    spellings |= {other: key for other, key in synonyms.items() if key in keys}
    for nearest in difflib.get_close_matches(word, spellings, n=1, cutoff=0.65):
        content.setdefault(spellings[nearest], value)
        return f"; did you mean {spellings[nearest]}?"
    return f"; the keys are {', '.join(keys)}"


def _keys_at(kind: Any, steps: Sequence[str | int]) -> list[str]:
    while get_origin(kind) in (Annotated, Union, UnionType):
        kind = get_args(kind)[0]
    if not steps:
        return list(getattr(kind, "model_fields", ()))
    if get_origin(kind) is None:
        return _keys_at(kind.model_fields[steps[0]].annotation, steps[1:])
    return _keys_at([part for part in get_args(kind) if part is not ...][-1], steps[1:])


def _name_at(content: Any, place: Place) -> str:
    """The name of the entry that a place is in, such as a card's; empty if it has none."""
    name = ""
    with suppress(LookupError, TypeError):
        for step in place:
            content = content[step]
            if isinstance(content, dict) and isinstance(content.get("name"), str):
                name = quoted(content["name"])
    return name


def _line_of(place: Place, lines: Mapping[Place, int]) -> int:
    """What is missing has the line of the entry that lacks it. 0 is the file as a whole."""
    steps = tuple(folded(step) if isinstance(step, str) else step for step in place)
    return next((lines[steps[:n]] for n in range(len(steps), 0, -1) if steps[:n] in lines), 0)
