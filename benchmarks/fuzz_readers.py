"""Fuzzes a reader: any input must be read, or refused with one short line.

    pip install atheris
    python benchmarks/fuzz_readers.py records|components|notation -max_total_time=120

It starts from the stored files of tests/compatibility, and leaves a failing input as `crash-*`.
"""

import importlib
import re
import sys
import tempfile
from pathlib import Path

import atheris

import cairn
from cairn import games
from cairn.core.io.files import decode
from cairn.core.records.format import parse_record

STORED = Path(__file__).parents[1] / "tests/compatibility"
NAMES = ("trek12", "relic-hunters", "dinosaur")
LONGEST_MESSAGE = 1000
# Instrumenting changes the bytecode, which Numba could not compile.
READERS = re.compile(
    r"cairn\.(core\.(io\.(files|spelling|toml|text)|records|components|values|options|game)"
    r"|games\.\w+\.(components|options|text|game))|tomllib"
)
ODD_VALUES = ["-1", "0", "1", "7", "99", "1e999", "nan", "NaN", "9" * 30, '""', '"1"', "[]", "{}"]
ODD_VALUES += ["true", "null", "0.5", '"\\ud800"', '"\\u0000"', "[[]]"]
VALUE = re.compile(rb'"[^"\n]*"|-?[\d.]+')


def mutated(data: bytes, longest: int, seed: int) -> bytes:
    """Half of the changes swap a value for another, as most others break the syntax."""
    values = list(VALUE.finditer(data))
    if seed % 2 or not values:
        return atheris.Mutate(data, longest)
    old = values[seed // 2 % len(values)]
    others = [*map(str.encode, ODD_VALUES), values[seed // 7 % len(values)][0]]
    return (data[: old.start()] + others[seed // 1009 % len(others)] + data[old.end() :])[:longest]


def use(game) -> None:
    game.draw()
    for seat in game.to_move[:1]:
        game.view(seat).to_json()
    parse_record(game.record().to_json())


def records(data: bytes) -> None:
    use(games.from_record(parse_record(decode(data))))


def components(data: bytes) -> None:
    name = NAMES[1 if b"[[cards" in data else 2 if b"track" in data else 0]
    spec, file = games.find(name), Path(FOLDER, "set.toml")
    file.write_bytes(data)
    game = cairn.new(name, seed=1, **{spec.options.component_option: file})
    game.setup.components[0].warnings()
    game.setup.components[0].draw()
    use(game)


def notation(data: bytes) -> None:
    if data:
        game = POSITIONS[data[0] % len(POSITIONS)]
        game.describe(game.to_move[0], data[1:].decode(errors="surrogateescape"))


def first_inputs(reader: str) -> list[bytes]:
    if reader == "notation":
        return [
            bytes([index]) + str(game.legal_moves(game.to_move[0])[end]).encode()
            for index, game in enumerate(POSITIONS)
            for end in (0, -1)
        ]
    files = [file for file in (STORED / reader).rglob("*.*") if file.stat().st_size < 16_000]
    return [file.read_bytes() for file in files]


def check(data: bytes) -> None:
    try:
        READ(data)
    except cairn.CairnError as error:
        message = str(error)
        assert len(message) <= LONGEST_MESSAGE, message
        assert len(message.splitlines()) == 1, message


def instrument() -> None:
    for name in [name for name in sys.modules if READERS.match(name)]:
        owners = [importlib.import_module(name)]
        owners += [kind for kind in vars(owners[0]).values() if isinstance(kind, type)]
        for owner in owners:
            for member in list(vars(owner).values()):
                if type(member) is type(check) and member.__module__ == name:
                    atheris.instrument_func(member)


if __name__ == "__main__":
    READ = {"records": records, "components": components, "notation": notation}[sys.argv[1]]
    stored = [cairn.load(file) for file in sorted(STORED.glob("records/*-unfinished.json"))]
    POSITIONS = [position for game in stored for position in list(game.positions())[-40:]]
    for game in stored:
        use(game)
    instrument()
    with tempfile.TemporaryDirectory() as FOLDER:
        corpus = Path(FOLDER, "corpus")
        corpus.mkdir()
        for number, content in enumerate(first_inputs(sys.argv[1])):
            (corpus / str(number)).write_bytes(content)
        atheris.Setup([sys.argv[0], str(corpus), *sys.argv[2:]], check, custom_mutator=mutated)
        atheris.Fuzz()
