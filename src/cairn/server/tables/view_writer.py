"""Views as JSON, without writing again what an earlier view held."""

from collections.abc import Iterable

from pydantic_core import to_json

from cairn.core.values import Value, View


class ViewWriter:
    """For one game. Views are immutable, and reuse parts for other seats and after a move."""

    def __init__(self) -> None:
        # The latest view, by field.
        self._parts: dict[str, object] = {}
        self._fields: dict[str, bytes] = {}
        # By a part's identity. The part is kept, so that no other can take that identity.
        self._texts: dict[int, tuple[object, bytes]] = {}
        self._earlier = self._texts

    def write(self, views: Iterable[View]) -> list[str]:
        """What `to_json` gives for each. It remembers the parts of these views alone."""
        self._earlier, self._texts = self._texts, {}
        written = [self._object(view) for view in views]
        self._earlier = self._texts
        return written

    def _object(self, view: View) -> str:
        for name, part in vars(view).items():
            if name not in self._parts or self._parts[name] is not part:
                self._parts[name] = part
                self._fields[name] = b'"%b":%b' % (name.encode(), self._text(part))
        return f"{{{b','.join(self._fields.values()).decode()}}}"

    def _text(self, part: object) -> bytes:
        identity = id(part)
        known = self._texts.get(identity) or self._earlier.get(identity)
        if known is None:
            if type(part) is tuple and part and isinstance(part[0], Value):
                known = part, b"[%b]" % b",".join(map(self._text, part))
            else:
                known = part, to_json(part, by_alias=False)
        self._texts[identity] = known
        return known[1]
