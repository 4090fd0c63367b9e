"""Who asks: a device with its players, and the seats that it opens without their tokens."""

import re
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from cairn.server.errors import ApiError

PASS = re.compile(r"seat:(\d{1,2})", re.ASCII)
"""What a device sends beside its cookie in place of a token. No token has a colon."""


class Person(NamedTuple):
    id: str
    name: str | None
    colour: int | None


@dataclass(frozen=True)
class Device:
    id: str
    players: tuple[Person, ...]
    """The one who usually plays comes first."""
    is_organiser: bool = False

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(player.id for player in self.players)

    def player(self, player_id: str | None = None) -> Person:
        """That player, or else the first."""
        for player in self.players:
            if player_id in (None, player.id):
                return player
        raise ApiError("not_allowed", "that player is not signed in on this device")


class Pass(NamedTuple):
    """Opens a seat if one of the device's players holds it."""

    seat: int
    device: Device


Key: TypeAlias = str | Pass
"""A seat's token, or a pass."""


def no_player() -> ApiError:
    return ApiError("no_player", "this needs the cookie that GET /api/me sets; allow cookies here")
