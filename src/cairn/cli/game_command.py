"""Commands that take a game, and so also take that game's options as flags."""

from __future__ import annotations

import inspect
import json
import re
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from cairn.core.errors import OptionError
from cairn.core.io.plugins import load_named
from cairn.core.io.text import unknown

if TYPE_CHECKING:
    from cairn.core.spec import GameSpec

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="With a game, --help lists its own options too.")
]
Players = Annotated[int | None, typer.Option(help="How many seats.", show_default=False)]

_OWN_GAME = re.compile(r"[A-Za-z_][\w.]*:[A-Za-z_][\w.]*")
_PREFIX = "game_option_"


class GameCommand(TyperCommand):
    """Adds a flag for each of the named game's options. `game_options` reads their values."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        from cairn import games

        ctx.allow_extra_args = ctx.ignore_unknown_options = True
        self.epilog = f"Games: {', '.join(games.names())}."
        name = self._game_among(args)
        spec = find_game(name) if name else None
        flags = _flags_for(spec) if spec else []
        self.params = [*self.params, *flags]
        if rest := super().parse_args(ctx, args):
            valid = [flag for param in self.params for flag in param.opts if flag.startswith("--")]
            raise unknown("option", rest[0], valid)
        typed = {flag.name.removeprefix(_PREFIX): ctx.params.pop(flag.name) for flag in flags}
        ctx.meta[_PREFIX] = {name: text for name, text in typed.items() if text is not None}
        return rest

    def _game_among(self, args: list[str]) -> str | None:
        """The first word that is neither a flag nor a flag's value."""
        switches = {"-h", "--help"}.union(
            *(param.opts for param in self.params if getattr(param, "is_flag", False))
        )
        words = iter(args)
        for word in words:
            if not word.startswith("-"):
                return word
            if word not in switches and "=" not in word:
                next(words, None)
        return None


def find_game(name: str) -> GameSpec:
    """A registered game, or the user's own `GameSpec` named as module:SPEC."""
    from cairn import games

    if not _OWN_GAME.fullmatch(name):
        return games.find(name)
    spec: GameSpec = load_named("game", name)
    games.register(spec)
    return spec


def game_options(ctx: typer.Context, spec: GameSpec) -> dict[str, Any]:
    """The game's options as typed, turned into the numbers and lists that it declares."""
    schemas = spec.options.model_json_schema().get("properties", {})
    return {name: _value(name, text, schemas[name]) for name, text in ctx.meta[_PREFIX].items()}


def _value(name: str, text: str, schema: dict[str, Any]) -> Any:
    kinds = {part.get("type") for part in [schema, *schema.get("anyOf", [])]}
    if "array" not in kinds:
        return text if "string" in kinds else _scalar(text)
    if text.lstrip().startswith("["):
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            raise OptionError(f"option {name}: not a list like 1,2 or 5:6,0:3") from None
    items = [[_scalar(part) for part in item.split(":")] for item in text.split(",")]
    return [item[0] if len(item) == 1 else item for item in items]


def _scalar(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text.strip()


def _flags_for(spec: GameSpec) -> list[Any]:
    def command(**_: str | None) -> None: ...

    parameters = [
        inspect.Parameter(
            _PREFIX + name,
            inspect.Parameter.KEYWORD_ONLY,
            annotation=str | None,
            default=typer.Option(
                None, "--" + name.replace("_", "-"), metavar=name.upper(), help=_help(schema)
            ),
        )
        for name, schema in spec.options.model_json_schema().get("properties", {}).items()
    ]
    vars(command)["__signature__"] = inspect.Signature(parameters)
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    app = typer.Typer(add_completion=False)
    app.command()(command)
    return list(typer.main.get_command(app).params)


def _help(schema: dict[str, Any]) -> str:
    words = [schema.get("description", "")]
    labelled = [choice["value"] for choice in schema.get("choices", [])]
    if choices := [value for value in labelled if value is not None] or schema.get("enum"):
        words.append(f"Choices: {', '.join(map(str, choices))}.")
    if "items" in schema:
        words.append("As 5:6,0:3." if schema["items"].get("type") == "array" else "As 1,0.")
    return " ".join(words)
