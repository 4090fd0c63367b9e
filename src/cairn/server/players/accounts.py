"""Players, and the devices that they are signed in on."""

import time
import unicodedata
from collections import Counter
from collections.abc import Mapping

from sqlalchemy import Connection, exists, select

from cairn.server.errors import ApiError
from cairn.server.passes import Device, Person
from cairn.server.schemas.players import Me, Member, PlayerLink, Rating, SignedIn
from cairn.server.schemas.requests import PlayerChange
from cairn.server.storage.ledger import insert
from cairn.server.storage.schema import (
    devices,
    holdings,
    links,
    logins,
    outcomes,
    players,
    ratings,
    site,
)
from cairn.server.tokens import hashed, new_id, new_token

MOST_PLAYERS = 24
"""On one device."""
LINK_SECONDS = 24 * 3600
_SETTLED_GAMES = 10
_SEEN_WITHIN_SECONDS = 3600


def find_device(connection: Connection, cookie_hash: str) -> Device | None:
    is_organiser = devices.c.organiser == select(site.c.organisers).scalar_subquery()
    wanted = (
        select(devices.c.id, is_organiser, players.c.id, players.c.name, players.c.colour)
        .select_from(devices.outerjoin(logins).outerjoin(players))
        .where(devices.c.cookie_hash == cookie_hash)
    )
    rows = connection.execute(wanted.order_by(logins.c.rank)).all()
    people = tuple(Person(*row[2:]) for row in rows if row[2])
    return Device(rows[0][0], people, bool(rows[0][1])) if rows else None


def add_device(connection: Connection, cookie_hash: str, label: str) -> None:
    device_id = new_id()
    connection.execute(devices.insert().values((device_id, cookie_hash, label, time.time())))
    add_player(connection, device_id)


def note_visit(connection: Connection, device_id: str) -> None:
    now = time.time()
    long_ago = devices.c.id == device_id, devices.c.seen_at < now - _SEEN_WITHIN_SECONDS
    connection.execute(devices.update().where(*long_ago).values(seen_at=now))


def add_player(
    connection: Connection, device_id: str, name: str | None = None, colour: int | None = None
) -> Person:
    person = Person(new_id(), name, colour)
    connection.execute(players.insert().values((*person, time.time())))
    _sign_in(connection, device_id, person.id, is_first=False)
    return person


def _sign_in(connection: Connection, device_id: str, player: str, is_first: bool) -> None:
    others = select(logins.c.rank).where(
        logins.c.device_id == device_id, logins.c.player_id != player
    )
    ranks = connection.scalars(others).all()
    if len(ranks) >= MOST_PLAYERS:
        raise ApiError(
            "not_allowed", "a device holds {limit} players; sign one out first", limit=MOST_PLAYERS
        )
    rank = min(ranks, default=0) - 1 if is_first else max(ranks, default=0) + 1
    login = insert(connection, logins).values((device_id, player, rank))
    connection.execute(
        login.on_conflict_do_update(index_elements=list(logins.primary_key), set_={"rank": rank})
    )


def change_player(
    connection: Connection, device_id: str, player: str, change: PlayerChange
) -> None:
    if given := change.model_dump(include={"name", "colour"}, exclude_none=True):
        connection.execute(players.update().where(players.c.id == player).values(given))
    if change.is_first:
        _sign_in(connection, device_id, player, is_first=True)


def rename(connection: Connection, player: str, name: str) -> None:
    renaming = players.update().where(players.c.id == player).values(name=name)
    if not connection.execute(renaming).rowcount:
        raise no_such_player()


def delete_player(connection: Connection, player: str) -> None:
    connection.execute(players.delete().where(players.c.id == player))


def describe(connection: Connection, device: Device) -> Me:
    rated: dict[str, dict[str, Rating]] = {player: {} for player in device.ids}
    for row in connection.execute(ratings.select().where(ratings.c.player_id.in_(device.ids))):
        rated[row.player_id][row.game] = Rating(
            rating=round(row.mean), games=row.games, is_provisional=row.games < _SETTLED_GAMES
        )
    members = [Member(**person._asdict(), ratings=rated[person.id]) for person in device.players]
    return Me(players=tuple(members), is_organiser=device.is_organiser)


def devices_of(connection: Connection, player: str, asking: str = "") -> list[SignedIn]:
    theirs = select(devices).join(logins).where(logins.c.player_id == player)
    return [
        SignedIn(id=row.id, label=row.label, seen_at=row.seen_at, is_this=row.id == asking)
        for row in connection.execute(theirs.order_by(devices.c.seen_at.desc()))
    ]


def sign_out(connection: Connection, player: str, device_id: str) -> bool:
    """An open link goes too, as that device may have made it."""
    login = logins.c.player_id == player, logins.c.device_id == device_id
    connection.execute(links.delete().where(links.c.player_id == player))
    return connection.execute(logins.delete().where(*login)).rowcount == 1


def make_link(connection: Connection, player: str, is_rescue: bool = False) -> PlayerLink:
    """It replaces the player's last one."""
    if not connection.scalar(select(exists().where(players.c.id == player))):
        raise no_such_player()
    link = PlayerLink(key=new_token(), until=time.time() + LINK_SECONDS)
    values = {"key_hash": hashed(link.key), "until": link.until, "is_rescue": is_rescue}
    new = insert(connection, links).values(player_id=player, **values)
    connection.execute(new.on_conflict_do_update(index_elements=["player_id"], set_=values))
    return link


def follow_link(connection: Connection, device: Device, key: str) -> list[str]:
    """Signs the link's player in, as the device's first. Returns the devices that lost them."""
    used = links.delete().where(links.c.key_hash == hashed(key), links.c.until > time.time())
    link = connection.execute(used.returning(links.c.player_id, links.c.is_rescue)).first()
    if link is None:
        raise ApiError("bad_link", "this link has been used or replaced, or is over a day old")
    signed_out: list[str] = []
    if link.is_rescue:
        if device.is_organiser:
            raise ApiError("not_allowed", "open this link on the player's own device")
        # So that no organiser can look at a hand without its player noticing.
        everywhere = logins.delete().where(logins.c.player_id == link.player_id)
        signed_out += connection.scalars(everywhere.returning(logins.c.device_id))
    _drop_blank_players(connection, device, link.player_id)
    _sign_in(connection, device.id, link.player_id, is_first=True)
    return signed_out


def _drop_blank_players(connection: Connection, device: Device, spared: str) -> None:
    """Such as the one that was made a moment ago, when the link was opened."""
    elsewhere = logins.c.player_id == players.c.id, logins.c.device_id != device.id
    traces = [exists().where(table.c.player_id == players.c.id) for table in (holdings, outcomes)]
    is_blank = players.c.name.is_(None), ~exists().where(*elsewhere), *(~trace for trace in traces)
    here = players.c.id.in_(device.ids), players.c.id != spared
    connection.execute(players.delete().where(*here, *is_blank))


def no_such_player() -> ApiError:
    return ApiError("not_found", "there is no such player")


def name_key(name: str | None) -> str:
    return " ".join(unicodedata.normalize("NFKC", name or "").casefold().split())


def public_names(names: Mapping[str, str | None]) -> dict[str, str]:
    """By player's id. One who has no name, or another's, is told apart by the start of the id."""
    uses = Counter(map(name_key, names.values()))
    return {
        player: name if name and uses[name_key(name)] == 1 else f"{name or 'Player'} #{player[:4]}"
        for player, name in names.items()
    }
