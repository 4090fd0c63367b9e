"""Typed options, from which the command line, the API and the set-up form derive theirs."""

import os
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, ValidationError

from cairn.core.components import ComponentSet
from cairn.core.errors import OptionError
from cairn.core.io.text import unknown
from cairn.core.values import Value, first_fault


def _path_as_text(source: object) -> object:
    return os.fspath(source) if isinstance(source, os.PathLike) else source


ComponentSource = Annotated[str, BeforeValidator(_path_as_text)]
"""The name of a built-in component set, or a path that ends in `.toml`."""


def _refuse_truth_value(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(f"must be a whole number, not {value}")
    return value


NOT_A_TRUTH_VALUE = BeforeValidator(_refuse_truth_value)
"""For a field of `int`, which would read True as 1. A strict one would refuse NumPy's integers."""

Seat = Annotated[int, Field(ge=0), NOT_A_TRUTH_VALUE]


def check_first(first: int, players: int) -> None:
    """Raises `OptionError` unless the option `first` names a seat."""
    if first >= players:
        raise OptionError(f"option first: seats are 0 to {players - 1}, not {first}")


class Options(Value):
    """A game's options. Give every field a default, a title and a description."""

    component_option: ClassVar[str | None] = None
    """The field that is a `ComponentSource`, if the game has components."""
    secret_options: ClassVar[tuple[str, ...]] = ()
    """Fields that tell the future, such as given dice. No seat is shown them."""

    @classmethod
    def parse(cls, given: Mapping[str, Any]) -> Self:
        """Checks options as a user gave them. Raises `OptionError`."""
        for name in given:
            if name not in cls.model_fields:
                raise unknown("option", name, ["players", "seed", *cls.model_fields])
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            raise OptionError(f"option {first_fault(error)}") from None

    def component_sources(self) -> tuple[str, ...]:
        """The names or paths of the component sets that this game is played with."""
        return (getattr(self, self.component_option),) if self.component_option else ()

    def check(self, players: int, components: tuple[ComponentSet, ...]) -> None:
        """Raises `OptionError` if the options do not suit these players and components."""

    def public(self) -> Self:
        """These options with the secret ones back at their defaults."""
        fields = type(self).model_fields
        secrets = {
            name: fields[name].default
            for name in self.secret_options
            if getattr(self, name) != fields[name].default
        }
        return self.model_copy(update=secrets) if secrets else self
