"""Writes the page's types from ours: `python -m cairn.server.typescript [GAME...]`.

It works in a checkout, with the page's packages installed. Without a game it writes every file.
"""

import json
import operator
import pkgutil
import shutil
import subprocess
import sys
from collections.abc import Mapping
from functools import reduce
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from cairn import games
from cairn.core.errors import CairnError
from cairn.core.values import Value
from cairn.server import schemas
from cairn.server.schemas import coach, messages, requests

WEB = Path(__file__).parents[3] / "web"
API = "api"
BANNER = "// Written by `python -m cairn.server.typescript`. Change the Python models, not this.\n"


class _PlainSchema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        # Every title would become a type of its own.
        return False


def targets() -> dict[str, Path]:
    """The generated files: the API's, and that of each game with a folder in the page."""
    folders = {name: WEB / "src/games" / name.replace("-", "_") for name in games.names()}
    return {API: WEB / "src/api/types.gen.ts"} | {
        name: folder / "types.gen.ts" for name, folder in folders.items() if folder.is_dir()
    }


def generate(target: str) -> str:
    """The text of one of `targets`."""
    roots = _api_types() if target == API else _game_types(target)
    converter = shutil.which("json2ts", path=WEB / "node_modules/.bin")
    if converter is None:
        raise CairnError(f"the page's packages are missing: run `npm ci` in {WEB}")
    converted = subprocess.run(
        [converter, "--no-additionalProperties", "--bannerComment=", "--maxItems=-1"],
        input=json.dumps(_schema_of(roots)),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    return f"{BANNER}\n{converted.stdout}"


def _game_types(name: str) -> dict[str, Any]:
    spec = games.find(name)
    return {"View": spec.view, "Event": reduce(operator.or_, spec.events)}


def _api_types() -> dict[str, Any]:
    found: dict[str, Any] = {}
    for listed in pkgutil.iter_modules(schemas.__path__, f"{schemas.__name__}."):
        for name, model in vars(import_module(listed.name)).items():
            is_value = isinstance(model, type) and issubclass(model, Value)
            if is_value and model.__module__ == listed.name:
                found[name] = model
    return found | {"ServerMessage": messages.ServerMessage, "ReviewMessage": coach.ReviewMessage}


def _mode_of(model: Any) -> JsonSchemaMode:
    """What the page sends may leave defaults out; what it receives never does."""
    is_sent = model in (messages.Hello, messages.Ping) or model.__module__ == requests.__name__
    return "validation" if is_sent else "serialization"


def _schema_of(roots: Mapping[str, Any]) -> dict[str, Any]:
    generated, shared = TypeAdapter.json_schemas(
        [(name, _mode_of(root), TypeAdapter(root)) for name, root in roots.items()],
        schema_generator=_PlainSchema,
    )
    definitions = {
        name: _simplified(schema) | {"title": name} for name, schema in shared["$defs"].items()
    }
    for (name, _), schema in generated.items():
        definitions.setdefault(name, {"title": name, "anyOf": schema.get("anyOf", [schema])})
    return {
        "title": "Schemas",
        "type": "object",
        "properties": {name: {"$ref": f"#/$defs/{name}"} for name in roots},
        "required": list(roots),
        "$defs": definitions,
    }


def _simplified(schema: Any) -> Any:
    """A schema in the older dialect that the converter reads without inventing extra types."""
    if not isinstance(schema, dict):
        return schema
    if not schema or schema.get("$ref") == "#/$defs/JsonValue":
        return {"tsType": "unknown"} | {key: schema[key] for key in schema.keys() & {"description"}}
    plain = {key: value for key, value in schema.items() if key not in ("title", "discriminator")}
    if "properties" in plain:
        plain["properties"] = {key: _simplified(part) for key, part in plain["properties"].items()}
    for key in plain.keys() & {"items", "additionalProperties"}:
        plain[key] = _simplified(plain[key])
    for key in plain.keys() & {"anyOf", "oneOf", "prefixItems"}:
        plain[key] = [_simplified(part) for part in plain[key]]
    if "prefixItems" in plain:
        plain["items"] = plain.pop("prefixItems")
    else:
        plain.pop("minItems", None)
        plain.pop("maxItems", None)
    if "$ref" in plain and len(plain) > 1:
        plain["allOf"] = [{"$ref": plain.pop("$ref")}]
    return plain


def main(wanted: list[str]) -> None:
    files = targets()
    for target in wanted or files:
        if target not in files:
            sys.exit(f"no types for {target!r}; there are: {', '.join(files)}")
        files[target].write_text(generate(target), encoding="utf-8", newline="\n")
        print(files[target].relative_to(WEB.parent))


if __name__ == "__main__":
    main(sys.argv[1:])
