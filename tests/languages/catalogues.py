"""Brings the catalogues in step with the source. Given a tag, it starts that language's too.

python -m tests.languages.catalogues [TAG]
"""

import io
import subprocess
import sys
import tomllib
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, extract, pofile

from cairn import games
from cairn.core.io.words import CATALOGUES

ROOT = Path(__file__).parents[2]
# Without those that a test or another package has registered.
OUR_GAMES = [name for name in games.names() if games.find(name).game.startswith("cairn.games.")]
KEYWORDS = {
    "say": (1,),
    "later": (1,),
    "say_count": (1, 2),
    "say_in": ((1, "c"), 2),
    "ApiError": (2,),
}


def servers_messages():
    found = Catalog()
    for file in sorted((ROOT / "src/cairn").rglob("*.py")):
        place = [(file.relative_to(ROOT).as_posix(), None)]
        source = io.BytesIO(file.read_bytes())
        for _, text, notes, context in extract.extract(
            "python", source, KEYWORDS, ["Translators:"], strip_comment_tags=True
        ):
            found.add(text, locations=place, auto_comments=notes, context=context)
    for spec in map(games.find, OUR_GAMES):
        folder = f"src/cairn/games/{spec.name.replace('-', '_')}"
        for text in (spec.title, spec.summary, *option_words(spec)):
            found.add(text, locations=[(folder, None)])
        for file in sorted((ROOT / folder).rglob("*.toml")):
            content = tomllib.loads(file.read_text("utf-8"))
            for name in (*values_of(content, "name"), *values_of(content, "note")):
                found.add(name, locations=[(folder, None)], context="name")
    return found


def option_words(spec):
    fields = spec.options.model_json_schema()["properties"]
    for name, field in fields.items():
        if name not in spec.options.secret_options:
            yield from filter(None, [field["title"], field.get("description")])
            yield from values_of(field, "label")


def values_of(tree, key):
    if isinstance(tree, dict):
        if isinstance(tree.get(key), str):
            yield tree[key]
        tree = list(tree.values())
    for branch in tree if isinstance(tree, list) else ():
        yield from values_of(branch, key)


def pages_messages():
    command = ["node", "plugins/messages.js"]
    printed = subprocess.run(command, cwd=ROOT / "web", check=True, stdout=subprocess.PIPE).stdout
    found = pofile.read_po(io.BytesIO(printed))
    for message in found:
        message.locations = sorted({(f"web/{file}", None) for file, _ in message.locations})
    return found


SIDES = {CATALOGUES: servers_messages, ROOT / "web/locales": pages_messages}


def read(file):
    with file.open("rb") as content:
        return pofile.read_po(content)


def started(tag):
    catalogue = Catalog(
        Locale.parse(tag, sep="-"), project="Cairn", version="", fuzzy=False,
        header_comment="# Cairn's words. See docs/languages.md.",
        msgid_bugs_address=" ", last_translator=" ", language_team=" ",
    )  # fmt: skip
    catalogue.revision_date = catalogue.creation_date
    return catalogue


def write(file, catalogue):
    with file.open("wb") as content:
        pofile.write_po(content, catalogue, 100, sort_by_file=True, ignore_obsolete=True)


def main(new_tags):
    for folder, find_messages in SIDES.items():
        template = find_messages()
        for file in {*folder.glob("*.po"), *(folder / f"{tag}.po" for tag in new_tags)}:
            catalogue = read(file) if file.exists() else started(file.stem)
            catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
            write(file, catalogue)


if __name__ == "__main__":
    main(sys.argv[1:])
