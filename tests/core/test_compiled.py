import os
import shutil
import subprocess
import sys
from pathlib import Path

import numba
import numpy as np
import pytest

import cairn
from cairn.core.compiled import compiled, inner

CALLER = """
from cairn.core.compiled import compiled
from cairn.callee import answer

@compiled
def ask():
    return answer()
"""
CALLEE = """
from cairn.core.compiled import inner

@inner
def answer():
    return {}
"""
ASK = "from cairn.caller import ask; print(ask(), len(ask.stats.cache_hits))"
HURRY = """
from cairn.caller import ask
from cairn.core.hurry import hurry, hurrying
with hurrying():
    print(ask(), "plain" if hurry.has_run_plain else len(ask.stats.cache_hits))
"""
COMPILED, CACHED, PLAIN = "0", "1", "plain"


@pytest.fixture
def ask(tmp_path):
    """Calls a function in a new process. Returns its answer, and where its code came from."""
    package = tmp_path / "cairn"
    shutil.copytree(Path(cairn.__file__).parent / "core", package / "core")
    (package / "__init__.py").touch()
    (package / "caller.py").write_text(CALLER)

    def ask(answer, callee="callee.py", code=ASK):
        (package / callee).parent.mkdir(exist_ok=True)
        (package / callee).write_text(CALLEE.format(answer))
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        return subprocess.check_output(
            [sys.executable, "-B", "-c", code], cwd=tmp_path, env=environment, text=True
        ).split()

    return ask


@pytest.mark.parametrize("callee", ["callee.py", "callee/__init__.py"])
def test_the_cache_is_used_until_a_callee_in_another_file_changes(ask, callee):
    answers = [ask(1, callee), ask(1, callee), ask(2, callee)]
    assert answers == [["1", COMPILED], ["1", CACHED], ["2", COMPILED]]


def test_a_damaged_cache_costs_one_compile(ask, tmp_path):
    ask(1)
    callee, *callers = sorted((tmp_path / "cache").glob("*/*"), key=lambda file: file.name)
    callee.write_bytes(b"")
    for caller in callers:
        content = bytearray(caller.read_bytes())
        content[len(content) // 2] ^= 1
        caller.write_bytes(content)
    assert [ask(1), ask(1)] == [["1", COMPILED], ["1", CACHED]]


def test_a_hurry_runs_plain_python_until_another_process_has_compiled(ask):
    assert [ask(1, code=HURRY), ask(1), ask(1, code=HURRY)] == [
        ["1", PLAIN],
        ["1", COMPILED],
        ["1", CACHED],
    ]


def test_new_source_clears_away_code_that_has_long_been_unused(ask, tmp_path):
    ask(1)
    cache = tmp_path / "cache"
    old = set(cache.iterdir())
    foreign, recent = cache / "notes", cache / ("0" * 16)
    foreign.mkdir()
    recent.mkdir()
    for folder in (*old, foreign):
        os.utime(folder, (0, 0))
    ask(2)
    assert {foreign, recent} <= set(cache.iterdir())
    assert not old & set(cache.iterdir())


def test_a_cache_that_cannot_be_written_costs_a_compile(ask, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    assert ask(1) == ["1", COMPILED]


def test_only_what_python_calls_becomes_machine_code(ask, tmp_path):
    ask(1)
    kept = sorted(file.name.rpartition("-")[0] for file in (tmp_path / "cache").glob("*/*"))
    assert kept == [
        "cairn.callee.answer-bitcode",
        "cairn.caller.ask-bitcode",
        "cairn.caller.ask-machine",
    ]


def test_code_from_disk_runs_without_the_compilers_modules(ask, tmp_path):
    # Hashing text needs a symbol that the process provides.
    (tmp_path / "cairn/caller.py").write_text(CALLER.replace("answer()", "hash('rope')"))
    code = """
import sys
from cairn.caller import ask
print(ask() == hash("rope"), "numba.np.arraymath" in sys.modules)
"""
    assert [ask(1, code=code) for _ in range(2)] == [["True", "True"], ["True", "False"]]


def test_a_new_caller_is_linked_with_bitcode_that_another_process_made(ask):
    ask(1)
    assert ask(1, code="from cairn.callee import answer; print(answer())") == ["1"]


@inner
def _doubled(number):
    if number < 0:
        raise ValueError("below zero")
    return 2 * number


@compiled
def _sums(numbers):
    return np.array([_doubled(1) + _doubled(number=2), _doubled(numbers[0]) + _factorial(4)])


@compiled
def _factorial(number):
    return 1 if number < 2 else number * _factorial(number - 1)


def test_linked_code_allocates_recurses_and_raises():
    assert _sums(np.array([5], np.int32)).tolist() == [6, 34]
    with pytest.raises(ValueError, match="below zero"):
        _sums(np.array([-5], np.int32))


def test_a_users_own_numba_function_can_call_ours():
    assert numba.njit(lambda numbers: _sums(numbers).sum())(np.array([5], np.int32)) == 40
