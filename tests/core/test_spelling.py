"""Files as people type them, for every game."""

import json
import re

import pytest

import cairn
from cairn import games
from cairn.core.records.format import parse_record
from tests.conformance.observing import play_on, snapshot

GAMES = ["trek12", "relic-hunters", "dinosaur"]
WORDS = "hammer|chisel|glass|forest|river|chest|dig|explorer|starting"
RESPELLINGS = {
    "capital keys": (r"\b([a-z_0-9]+) =", lambda found: f"{found[1].title()} ="),
    "hyphens in keys": (r"\b(\w+) =", lambda found: f"{found[1].replace('_', '-')} ="),
    "capital tables": (r"(?m)^(\[+[a-z]+)", lambda found: found[1].upper()),
    "capital words": (f'"({WORDS})"', lambda found: f'" {found[1].title()}"'),
    "words with a full stop": (f'"({WORDS})"', r'"\1."'),
    "no-break spaces": (r"(?m) = |^  ", lambda found: found[0].replace(" ", "\u00a0")),
    "a map in small letters": (r'"[ 123BRVW]+"', lambda found: found[0].lower()),
    "quoted numbers": (r"= (-?[\d.]+)", r'= "\1"'),
    "whole numbers with a point": (r"= (\d+)(?![\d.])", r"= \1.0"),
}


def default_set(name):
    spec = games.find(name)
    return spec.components, spec.components.built_in()[spec.options().component_sources()[0]]


@pytest.mark.parametrize("respelling", RESPELLINGS)
@pytest.mark.parametrize("name", GAMES)
def test_a_set_with_one_meaning_is_read(tmp_path, name, respelling):
    kind, clean = default_set(name)
    typed = re.sub(*RESPELLINGS[respelling], clean.read_text("utf-8"))
    (tmp_path / "set.toml").write_text(typed, "utf-8")
    assert kind.load(str(tmp_path / "set.toml")) == kind.load(clean.stem)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("cells = [{ x = 0,5, y = 0 }]", "line 2 .*a number has a comma"),
        ("summit = 6,5", "line 2 .*a number has a comma"),
        ("note = “Hill”", "line 2 .*curly quotes"),
        ('note = "Hill”', "line 2 .*curly quotes"),
        ("summit = \u22125", "line 2 .*a dash"),
        ("```", "line 2 .*code fence"),
        ("note = Hill", "line 2 .*a word needs quotes"),
        ('note = "“a” = 1,5" 7', r"not valid TOML: .*line 2"),
        ('summit = "6,5"', "summit: .* not '6,5'"),
        ('summit = "1.000"', "summit: .* not '1.000'"),
        ("summit = 6.5", "summit: .* not 6.5"),
        ("summit = true", "summit: .* not True"),
        ("summit = 0x" + "f" * 5000, "summit: .* not a very long number"),
        ("summit = 5\nSummit = 6", "'summit' appears twice"),
        ("a" + ".a" * 20_000 + " = 1", "line 2: a key has more than 16 dotted parts"),
        ("[a" + ' . "a"' * 20_000 + "]", "line 2: a key has more than 16 dotted parts"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_slip_is_named_with_its_place(tmp_path, line, fault):
    (tmp_path / "set.toml").write_text(f'name = "Hill"\n{line}\n', "utf-8")
    with pytest.raises(cairn.ComponentError, match=f"set.toml: .*{fault}"):
        default_set("trek12")[0].load(str(tmp_path / "set.toml"))


@pytest.mark.parametrize("name", GAMES)
def test_a_record_with_one_meaning_is_read(name):
    game = play_on(cairn.new(name, seed=1), 3)
    record = json.loads(game.record().to_json())
    record |= {"game": name.title(), "key": record["key"].upper()}
    text = json.dumps(record)
    text = re.sub(r'"(?!standard|two_player")(\w+)":', lambda key: f'"{key[1].title()}":', text)
    text = re.sub(r'(": |\[)(\d+)(?=[,}])', r'\1"\2"', text)
    text = re.sub('"(basic|quick-start)"', lambda word: word[0].upper(), text)
    assert snapshot(games.from_record(parse_record(text))) == snapshot(game)
