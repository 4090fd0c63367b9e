"""The typed values that leave a game: views, events and moves."""

from dataclasses import dataclass
from typing import Annotated, Any, Final, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints, ValidationError

from cairn.core.errors import OptionError
from cairn.core.io.text import counted, printable, quoted, shortened

LONGEST_NAME = 40
LONGEST_NOTATION = 500


class Value(BaseModel):
    """An immutable typed value. The page's types are generated from these."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        defer_build=True,
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
    )

    def to_json(self) -> str:
        """This value as JSON text."""
        return self.model_dump_json()


class View(Value):
    """What one seat knows. Build it from what is allowed, never by blanking secrets."""


class Event(Value):
    """Something that happened, as everybody at the table saw it.

    Events hold public facts only, so all seats get the same ones; a seat learns its secrets from
    its view. Games subclass this to carry what their page animates.
    """

    seat: int | None
    """Who did it, or None for the table itself."""
    text: str
    """Plain words that follow the seat's name ("takes 2 coins"), or a sentence if no seat."""


@dataclass(frozen=True)
class Resignation:
    """Leaving the game. Never listed as a legal move, and accepted in or out of turn."""

    def __str__(self) -> str:
        return "resign"


RESIGN: Final = Resignation()


class Played(NamedTuple):
    """One entry of a game's history."""

    seat: int
    move: Any


def _require_printable(name: str) -> str:
    if printable(name) != name:
        raise ValueError("a name cannot hold control characters")
    return name


Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME),
    AfterValidator(_require_printable),
]


class _Named(Value):
    names: tuple[Name, ...]


def checked_names(names: object, players: int) -> tuple[str, ...]:
    """A name for each player, or none at all. Raises `OptionError`."""
    try:
        checked = _Named.model_validate({"names": names}).names
    except ValidationError as error:
        raise OptionError(first_fault(error)) from None
    if checked and len(checked) != players:
        raise OptionError(f"names: {len(checked)} names for {counted(players, 'player')}")
    return checked


def first_fault(error: ValidationError) -> str:
    """The first thing wrong, on one line, with its place: 'cells[3].limit: ...'."""
    return fault_in_words(error.errors(include_url=False)[0])


def fault_in_words(fault: Any) -> str:
    """One of a `ValidationError`'s `errors()`."""
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"])
    match fault["type"]:
        case "missing":
            reason = "is missing"
        case "extra_forbidden":
            reason = "is not a known key"
        case "value_error":
            reason = fault["msg"].removeprefix("Value error, ")
        case _:
            reason = fault["msg"][0].lower() + fault["msg"][1:].replace("a valid tuple", "a list")
            if isinstance(fault["input"], str | int | float):
                reason += f", not {quoted(fault['input'])}"
    return printable(shortened(f"{place.lstrip('.')}: {reason}" if place else reason))
