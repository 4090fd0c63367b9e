"""Every language has every message, with the slots of its source."""

import re

import pytest
from babel.messages import Catalog

from cairn.core.io import words
from tests.languages.catalogues import SIDES, read

TRANSLATED = [tag for tag in words.languages() if tag not in (words.ENGLISH, words.PSEUDO)]


def slots(text):
    return set(re.findall(r"\{[^}]*\}|</?\w+>", text))


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def faults(template, catalogue):
    for source in filter(lambda message: message.id, template):
        found = catalogue.get(source.id, source.context)
        wanted = slots(forms(source.id)[-1])
        if not found or found.fuzzy or not all(forms(found.string)):
            yield "missing", source.id
        elif forms(found.id) != forms(source.id):
            yield "outdated", source.id
        else:
            *few, many = map(slots, forms(found.string))
            # "A coin" may do for one, except where that form is for other counts too.
            is_one_only = "!= 1" in catalogue.plural_expr
            spare = {"{count}"} if is_one_only else set()
            if many != wanted or any(each | (spare & wanted) != wanted for each in few):
                yield "slots", source.id
    for message in catalogue:
        if message.id and not template.get(message.id, message.context):
            yield "unused", message.id


@pytest.mark.parametrize("folder", SIDES, ids=["server", "page"])
def test_every_catalogue_is_whole(folder):
    template = SIDES[folder]()
    assert len(template) > 100
    assert {"de", "fr", "ko"} <= {file.stem for file in folder.glob("*.po")} == set(TRANSLATED)
    found = {tag: list(faults(template, read(folder / f"{tag}.po"))) for tag in TRANSLATED}
    assert found == {tag: [] for tag in TRANSLATED}, "see docs/languages.md"


@pytest.mark.parametrize(
    ("translation", "fault"),
    [("", "missing"), ("<b>gewinnt</b>", "slots"), ("{Name} <b>gewinnt</b>", "slots"),
     ("{name} gewinnt", "slots"), ("<b>Es gewinnt</b> {name}", None)],
)  # fmt: skip
def test_a_faulty_translation_is_found(translation, fault):
    template, catalogue = Catalog(), Catalog("de")
    template.add("{name} <b>wins</b>")
    catalogue.add("{name} <b>wins</b>", translation)
    assert [kind for kind, _ in faults(template, catalogue)] == [fault] * bool(fault)


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ("en", ["1,234.5", "0.0", "62%", "a, b or c"]),
        ("de", ["1.234,5", "0,0", "62\xa0%", "a, b oder c"]),
        ("fr", ["1\u202f234,5", "0,0", "62\xa0%", "a, b ou c"]),
    ],
)
def test_numbers_and_lists_come_from_the_locale(tag, expected):
    with words.speaking(tag):
        found = [words.number(1234.5, 1), words.number(-0.01, 1), words.percent(0.621)]
        assert [*found, words.listed("abc", "or")] == expected


def test_what_fills_a_slot_stays_text():
    assert words.say("{player} takes {card}", card="{player} {0}") == "takes {player} {0}"
