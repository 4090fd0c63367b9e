"""Every error that bad input can cause. `code` is what the HTTP API reports."""

from collections.abc import Iterable
from typing import ClassVar


class CairnError(Exception):
    """The base of every error that bad input can cause."""

    code: ClassVar[str] = "bad_input"


class OptionError(CairnError):
    """An unknown game, bot, seat or option, or a value that an option does not take."""

    code = "bad_option"


class FileError(CairnError):
    """A file that cannot be read, written or understood."""

    code = "bad_file"


class RecordError(FileError):
    """A record that is damaged, inconsistent or from a newer release."""

    code = "bad_record"


class MissingOutcomeError(RecordError):
    """A move draws more than was recorded. Its next outcome is below `bound`."""

    def __init__(self, message: str, bound: int = 0) -> None:
        super().__init__(message)
        self.bound = bound


class ComponentError(FileError):
    """A component file that is damaged, inconsistent or from a newer release."""

    code = "bad_components"

    def __init__(self, message: str, faults: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.faults = tuple(faults)
        """All that is wrong inside the file, a line each. The message names the first."""


class UnavailableError(CairnError):
    """Something optional is not installed. The message says how to get it."""

    code = "unavailable"


class MoveError(CairnError):
    """A refused move. The game is unchanged."""

    code = "bad_move"


class MalformedMoveError(MoveError):
    """The text is not a move in this game's notation."""

    code = "malformed_move"


class IllegalMoveError(MoveError):
    """The move is well formed but breaks a rule."""

    code = "illegal_move"


class AmbiguousMoveError(MoveError):
    """The text leaves out a choice that is the player's to make."""

    code = "ambiguous_move"
