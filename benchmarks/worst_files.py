"""The time and memory that the worst files within the limits take to be opened or refused.

Each is read twice in a process of its own: the memory is that process's peak, and the time is the
second reading's, which has no rules left to load. The exit status is 1 if any takes over 2 s of CPU
or 500 MB. Name some cases to run only those.
"""

import json
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import cairn
from cairn import games
from cairn.core import components
from cairn.core.records.format import LARGEST_FILE, MOST_ITEMS, MOST_MOVES

MOST_SECONDS, MOST_MEGABYTES = 2, 500
HOLE = "<hole>"
ITEMS = MOST_ITEMS - 1000


def record_with(hole: str, **fields: Any) -> str:
    """A Trek 12 record, in which that text stands for the value `HOLE`."""
    record = json.loads(cairn.new("trek12", seed=1).record().to_json())
    return json.dumps(record | fields).replace(f'"{HOLE}"', hole)


def listed(item: str, count: int) -> str:
    return f"[{','.join([item] * count)}]"


def filled(start: str, item: str, end: str = "") -> str:
    """A component file of the largest size. A number takes the place of `#` in each item."""
    count = (components.LARGEST_FILE - len(start + end)) // len(item.replace("#", "0000"))
    return start + "".join(item.replace("#", f"{number:04x}") for number in range(count)) + end


def own_set(name: str, *edits: tuple[str, str], **options: Any) -> Any:
    spec = games.find(name)
    (built_in,) = spec.components.built_in().values()
    text = built_in.read_text("utf-8")
    for pattern, replacement in edits:
        text = re.sub(pattern, replacement, text)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "set.toml").write_text(text, "utf-8")
        return cairn.new(name, seed=1, components=Path(folder, "set.toml"), **options)


@cache
def longest_hunt() -> str:
    """Hunters who step to and fro between two tiles, on cards that give all the Move they can."""
    game = own_set(
        "relic-hunters",
        (r"round_limit = \d+", "round_limit = 500"),
        (r'(pile = "starting"\ncount = \d+\noptions = ).*', r"\1[{ move = 20 }]"),
        players=4,
    )
    order = {"play": 0, "move": 1, "end": 2, "draw": 2, "return": 2, "done": 3}
    while game.moves_played < MOST_MOVES and not game.is_over:
        seat = game.to_move[0]
        game.play(seat, min(game.legal_moves(seat), key=lambda move: order.get(move.verb, 4)))
    return game.record().to_json()


def longest_dig() -> str:
    """Five experts roll only sixes, and each filmed strike leaves the rock as it was."""
    edits = (r"die = .*", "die = [6]"), (r'"glass"', '"hammer"')
    game = own_set("dinosaur", *edits, players=5, mode="expert")
    game.play(0, "roll")
    rock, trial = game.state.rock, game.copy()
    trial.play(0, game.legal_moves(0)[0])
    real = trial.recorded_move()
    standing = list(zip(rock.boulders, rock.poses, strict=True))
    physics = {"blow": real.physics["blow"], "frames": real.physics["frames"]}
    physics |= {"standing": standing, "dinosaur": rock.dinosaur}
    size, items = len(json.dumps(physics)), sum(map(json.dumps(physics).count, ",:[{")) + 30
    strikes = min(LARGEST_FILE // size, MOST_ITEMS // items)
    while strikes and not game.is_over:
        seat = game.to_move[0]
        if game.state.phase == "excavate":
            game.play_recorded(real.model_copy(update={"seat": seat, "physics": physics}))
            strikes -= 1
        else:
            game.play(seat, "roll")
    return game.record().to_json()


def long_text() -> str:
    """One wide character makes Python spend four bytes on each."""
    return f'"{"x" * (LARGEST_FILE - 10_000)}🦖"'


CASES: dict[str, tuple[str, Callable[[], str | bytes]]] = {
    "bad-draws.json": ("trek12", lambda: record_with(listed("-1", ITEMS), setup_chance=HOLE)),
    "quoted-draws.json": ("trek12", lambda: record_with(listed('"1"', ITEMS), setup_chance=HOLE)),
    "32-mb-of-draws.json": (
        "trek12",
        lambda: record_with(listed("-1", LARGEST_FILE // 3 - 1000), setup_chance=HOLE),
    ),
    "empty-objects.json": ("trek12", lambda: record_with(listed("{}", ITEMS // 2), names=HOLE)),
    "empty-lists.json": ("trek12", lambda: record_with(listed("[]", ITEMS // 2), components=HOLE)),
    "many-keys.json": ("trek12", lambda: json.dumps(dict.fromkeys(map(str, range(ITEMS // 2))))),
    "unknown-keys.json": (
        "trek12",
        lambda: record_with(
            listed(json.dumps({f"k{n}": 0 for n in range(7)}), MOST_MOVES - 1000), moves=HOLE
        ),
    ),
    "bad-set.json": (
        "trek12",
        lambda: record_with(listed("{}", 87_000), components=[{"name": "x", "cells": HOLE}]),
    ),
    "long-option.json": ("trek12", lambda: record_with(long_text(), options={"sheet": HOLE})),
    "long-key.json": ("trek12", lambda: record_with(long_text(), **{HOLE: 0})),
    "deep.json": ("trek12", lambda: "[" * ITEMS),
    "every-byte.json": ("trek12", lambda: bytes(range(160, 208)) * (LARGEST_FILE // 48)),
    "longest-hunt.json": ("relic-hunters", longest_hunt),
    "longest-hunt-retyped.json": (
        "relic-hunters",
        lambda: re.sub(r'"seat":(\d),"move":"(\w+)', r'"Seat":"\1","Move":" \2 ', longest_hunt()),
    ),
    "longest-dig.json": ("dinosaur", longest_dig),
    "dotted-key.toml": ("trek12", lambda: filled("a", ".a", "=1")),
    "dotted-keys.toml": ("trek12", lambda: filled(f"[a{'.a' * 15}]\n", f"#{'.a' * 15}=1\n")),
    "unknown-keys.toml": ("dinosaur", lambda: filled("", "#=1\n")),
    "empty-cells.toml": ("trek12", lambda: filled('name="x"\ncells=[', "{},", "]")),
    "bad-edges.toml": ("trek12", lambda: filled('name="x"\nedges=[', "0,", "]")),
    "empty-maps.toml": ("relic-hunters", lambda: filled("[layouts]\n", "#={}\n")),
    "deep.toml": ("relic-hunters", lambda: filled("a=", "[")),
    "open-quotes.toml": ("dinosaur", lambda: filled("a=", '.\\"')),
}


def read(name: str, file: str) -> str:
    try:
        if file.endswith(".toml"):
            return games.find(name).components.load(file).name
        return f"opened, {cairn.load(file).moves_played:,} moves"
    except cairn.CairnError as error:
        return str(error).removeprefix(f"{file}: ")


def answer(name: str, file: str) -> None:
    read(name, file)
    megabytes, started = peak_megabytes(), time.process_time()
    said = read(name, file)
    print(json.dumps([time.process_time() - started, megabytes, said]))


def peak_megabytes() -> float:
    """Linux's own figure, as `ru_maxrss` starts from the parent's."""
    if sys.platform != "linux":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def main(chosen: list[str]) -> bool:
    all_fit = True
    with tempfile.TemporaryDirectory() as folder:
        for case in chosen or CASES:
            (name, make), file = CASES[case], Path(folder, case)
            content = make()
            size = file.write_bytes(content.encode() if isinstance(content, str) else content)
            command = [sys.executable, __file__, "--answer", name, str(file)]
            seconds, megabytes, said = json.loads(subprocess.check_output(command))
            file.unlink()
            all_fit &= seconds <= MOST_SECONDS and megabytes <= MOST_MEGABYTES
            figures = f"{size / 1024:8,.0f} KB{seconds:6.2f} s{megabytes:5.0f} MB"
            print(f"{case:<26}{figures}  {said:.60}", flush=True)
    return all_fit


if __name__ == "__main__":
    if sys.argv[1:2] == ["--answer"]:
        answer(*sys.argv[2:])
    else:
        sys.exit(0 if main(sys.argv[1:]) else 1)
