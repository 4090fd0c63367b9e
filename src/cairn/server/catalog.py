"""The games, bots and component sets on offer. Nothing here loads a game's rules."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from pydantic import JsonValue

from cairn import games
from cairn.core.components import ComponentSet, is_path
from cairn.core.errors import CairnError, ComponentError, OptionError
from cairn.core.io.text import counted, printable, unknown
from cairn.core.io.words import say, say_name
from cairn.core.offers.bots import load_bot
from cairn.core.spec import GameSpec, Setup
from cairn.server.background import log
from cairn.server.ratings import bot_ratings
from cairn.server.schemas.lobby import Choice, FaultySet, Fit, GameOffer, OptionField, Wish
from cairn.server.schemas.names import SOLO, STANDARD
from cairn.server.schemas.requests import HUMAN, MOST_SEATS
from cairn.server.settings import Settings

_PLAIN_KINDS = {"boolean": "flag", "integer": "number", "number": "number"}


def stand_in_level(spec: GameSpec) -> str:
    """The bot that moves for a person, unless another is asked for."""
    return "skilled" if "skilled" in spec.bot_levels else spec.bot_levels[-1]


def shares_chance(spec: GameSpec) -> bool:
    """Where all move at once they share their chance, and one can meet it alone."""
    return 1 in spec.players and spec.simultaneous


@cache
def daily_game() -> GameSpec:
    return next(filter(shares_chance, map(games.find, games.names())))


@lru_cache(maxsize=256)
def variant_of(setup: Setup[Any]) -> str:
    """What sets a set-up's scores apart from those of the game's others, in words."""
    spec, words = setup.spec, []
    if spec.components and len(setup.components) == 1:
        is_usual = len(spec.components.built_in()) == 1 and not has_own_components(setup)
        words += [] if is_usual else [setup.components[0].name]
    chosen: dict[str, Any] = {}
    for field in _declared_fields(spec):
        value = getattr(setup.options, field.name)
        if field.kind == "choice" and value != getattr(spec.options.parse(chosen), field.name):
            chosen[field.name] = value
            words += [choice.label for choice in field.choices if choice.value == value]
    if setup.players == 1 and not spec.simultaneous:
        words.append(SOLO)
    return ", ".join(words) or STANDARD


@lru_cache(maxsize=256)
def has_own_components(setup: Setup[Any]) -> bool:
    kind = setup.spec.components
    built_in = [kind.load(name).to_json() for name in kind.built_in()] if kind else []
    return any(part.to_json() not in built_in for part in setup.components)


@lru_cache(maxsize=256)
def has_assist(setup: Setup[Any]) -> bool:
    """Whether an option that is set seat by seat is on for anybody."""
    by_seat = [field.name for field in _declared_fields(setup.spec) if field.kind == "per-seat"]
    return any(any(getattr(setup.options, name)) for name in by_seat)


class Catalog:
    def __init__(self, settings: Settings) -> None:
        self._folder = settings.data / "components"
        self.own_bots = settings.bots
        self._games_of = {name: _games_of(name, path) for name, path in settings.bots.items()}

    def offer(self, spec: GameSpec, ready: bool) -> GameOffer:
        return GameOffer(
            name=spec.name,
            title=say(spec.title),
            summary=say(spec.summary),
            min_players=spec.players[0],
            max_players=min(spec.players[-1], MOST_SEATS),
            default_players=spec.default_players,
            bots=self.bots(spec),
            bot_ratings=bot_ratings(spec.name),
            has_daily=spec is daily_game(),
            options=tuple(self._fields(spec)),
            component_option=spec.options.component_option,
            has_coach=spec.advisor is not None,
            ready=ready,
        )

    def bots(self, spec: GameSpec) -> tuple[str, ...]:
        own = [name for name, plays in self._games_of.items() if spec.name in plays]
        return (*spec.bot_levels, *own)

    def check_bot(self, spec: GameSpec, name: str) -> None:
        if name not in self.bots(spec):
            raise unknown("bot", name, self.bots(spec))

    def check_seats(self, spec: GameSpec, seats: tuple[str, ...]) -> None:
        valid = (HUMAN, *self.bots(spec))
        for seat in seats:
            if seat not in valid:
                raise unknown("kind of seat", seat, valid)
        if HUMAN not in seats:
            raise OptionError(f'at least one seat must be "{HUMAN}"; for bots alone, use the arena')

    def setup(self, spec: GameSpec, players: int, given: Mapping[str, JsonValue]) -> Setup[Any]:
        """Checks a client's options. They pick among the sets on offer, and never name a file."""
        return shared(self._checked(spec, players, given))

    def fit(self, spec: GameSpec, wish: Wish) -> Fit:
        """Settles each option that has choices in turn, by trying the game's own checks."""
        fields = [field for field in self._fields(spec) if field.kind == "choice"]
        options, ruled_out = dict(wish.options), {}
        for faulty in (each for field in fields for each in field.faulty):
            if options.get(spec.options.component_option or "") == faulty.value:
                raise ComponentError(faulty.fault)  # rather than play another set in its place
        if not self._can_complete(spec, wish.players, options, fields):
            self._checked(spec, wish.players, options)  # No choice helps, and this says why.
        for place, field in enumerate(fields):
            values, later = [choice.value for choice in field.choices], fields[place + 1 :]
            possible = [
                value
                for value in values
                if self._can_complete(spec, wish.players, options | {field.name: value}, later)
            ]
            ruled_out[field.name] = tuple(value for value in values if value not in possible)
            if possible and options.get(field.name, field.default) not in possible:
                options[field.name] = field.default if field.default in possible else possible[0]
        return Fit(options=options, ruled_out=ruled_out)

    def _can_complete(
        self, spec: GameSpec, players: int, given: dict[str, JsonValue], free: Sequence[OptionField]
    ) -> bool:
        """Whether some choice for each of the `free` options makes a table."""
        if free:
            return any(
                self._can_complete(spec, players, given | {free[0].name: choice.value}, free[1:])
                for choice in free[0].choices
            )
        try:
            self._checked(spec, players, given)
        except CairnError:
            return False
        return True

    def _checked(self, spec: GameSpec, players: int, given: Mapping[str, JsonValue]) -> Setup[Any]:
        others = dict(given)
        if others.pop("players", players) != players:
            raise OptionError(f"option players: this table has {counted(players, 'seat')}")
        options = spec.options.parse(others)
        components = tuple(self._load(spec, name) for name in options.component_sources())
        return spec.setup_with(players, options, components)

    def own_sets(self, spec: GameSpec) -> list[ComponentSet]:
        """The host's sets that are on offer."""
        assert spec.components is not None
        own = [path for path in self._files(spec).values() if path.is_relative_to(self._folder)]
        found = [_read(spec.components, path) for path in own]
        return [each for each in found if not isinstance(each, str)]

    def picture(self, spec: GameSpec, name: str) -> str:
        if spec.components is None:
            raise OptionError(f"{spec.title} has no component sets")
        return self._load(spec, name).svg()

    def _load(self, spec: GameSpec, name: str) -> ComponentSet:
        assert spec.components is not None
        files = self._files(spec)
        path = files.get(name) or files.get(name.strip().lower())
        if path is None:
            raise unknown("component set", name, files)
        found = _read(spec.components, path)
        if isinstance(found, str):
            raise ComponentError(found)
        return found

    def _files(self, spec: GameSpec) -> dict[str, Path]:
        assert spec.components is not None
        files = spec.components.built_in()
        for path in sorted((self._folder / spec.name).glob("*.[tT][oO][mM][lL]")):
            if printable(path.stem) == path.stem and not is_path(path.stem):
                # An edited copy that kept its name is offered beside the original.
                files[f"own-{path.stem}" if path.stem in files else path.stem] = path
        return files

    def _component_choices(self, spec: GameSpec) -> Iterator[Choice]:
        assert spec.components is not None
        labels = set()
        for name, path in self._files(spec).items():
            found = _read(spec.components, path)
            if not isinstance(found, str):
                label = say_name(found.name)
                label = f"{label} ({name})" if label in labels else label
                labels.add(label)
                yield Choice(value=name, label=label)

    def _faulty(self, spec: GameSpec) -> Iterator[FaultySet]:
        assert spec.components is not None
        for name, path in self._files(spec).items():
            if isinstance(found := _read(spec.components, path), str):
                label = say("{name} (faulty)", name=name)
                yield FaultySet(value=name, label=label, fault=printable(found))

    def _fields(self, spec: GameSpec) -> Iterator[OptionField]:
        for field in map(_in_words, _declared_fields(spec)):
            if field.name == spec.options.component_option:
                choices, faulty = tuple(self._component_choices(spec)), tuple(self._faulty(spec))
                yield field.model_copy(
                    update={"kind": "choice", "choices": choices, "faulty": faulty}
                )
            else:
                yield field


def _games_of(name: str, path: str) -> tuple[str, ...]:
    """The games that a host's bot plays: all, unless its class lists them as `games`."""
    if name == HUMAN or any(name in games.find(game).bot_levels for game in games.names()):
        raise OptionError(f"--bot: the name {name!r} is taken; choose another")
    plays = getattr(load_bot(path), "games", None) or games.names()
    return (plays,) if isinstance(plays, str) else tuple(plays)


@cache
def _declared_fields(spec: GameSpec) -> tuple[OptionField, ...]:
    schema = spec.options.model_json_schema()
    fields = []
    for name, declared in schema.get("properties", {}).items():
        if name in spec.options.secret_options:
            continue
        referred = schema.get("$defs", {}).get(declared.get("$ref", "").rpartition("/")[2], {})
        facts = referred | declared
        plain = [{"value": value, "label": str(value)} for value in facts.get("enum", ())]
        choices = facts.get("choices", plain)
        kind = "choice" if choices else _PLAIN_KINDS.get(facts.get("type"), "text")
        fields.append(
            OptionField(
                name=name,
                title=facts.get("title", name),
                description=facts.get("description", ""),
                kind=facts.get("kind", kind),
                default=facts.get("default"),
                choices=choices,
            )
        )
    return tuple(fields)


def _in_words(field: OptionField) -> OptionField:
    choices = tuple(Choice(value=each.value, label=say(each.label)) for each in field.choices)
    words = {"title": say(field.title), "description": field.description and say(field.description)}
    return field.model_copy(update=words | {"choices": choices})


def _read(kind: type[ComponentSet], path: Path) -> ComponentSet | str:
    """The set in a file, or what is wrong with it."""
    try:
        status = path.stat()
    except OSError:
        return f"{path.name}: cannot read it"
    return _read_version(kind, path, (status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=256)
def _read_version(kind: type[ComponentSet], path: Path, version: object) -> ComponentSet | str:
    try:
        return kind.load(str(path))
    except ComponentError as error:
        log.warning("Not offering %s", error)
        return str(error).replace(str(path), path.name)


def shared(setup: Setup[Any]) -> Setup[Any]:
    """The first set-up that was equal to this one, so that games find what they derived from it."""
    parts = [part.to_json() for part in (setup.options, *setup.components)]
    first = _first_setup(json.dumps([setup.spec.name, setup.rules, setup.players, parts]))
    if not first:
        first.append(setup)
    return first[0]


@lru_cache(maxsize=64)
def _first_setup(content: str) -> list[Setup[Any]]:
    return []
