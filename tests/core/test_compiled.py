import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cairn

CALLER = """
from cairn.core.compiled import compiled
from cairn.callee import answer

@compiled
def ask():
    return answer()
"""
CALLEE = """
from cairn.core.compiled import compiled

@compiled
def answer():
    return {}
"""
ASK = "from cairn.caller import ask; print(ask(), len(ask.stats.cache_hits))"
COMPILED, CACHED = "0", "1"


@pytest.fixture
def ask(tmp_path):
    """Calls a function in a new process. Returns its answer, and where its code came from."""
    package = tmp_path / "cairn"
    shutil.copytree(Path(cairn.__file__).parent / "core", package / "core")
    (package / "__init__.py").touch()
    (package / "caller.py").write_text(CALLER)

    def ask(answer, callee="callee.py"):
        (package / callee).parent.mkdir(exist_ok=True)
        (package / callee).write_text(CALLEE.format(answer))
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        return subprocess.check_output(
            [sys.executable, "-B", "-c", ASK], cwd=tmp_path, env=environment, text=True
        ).split()

    return ask


@pytest.mark.parametrize("callee", ["callee.py", "callee/__init__.py"])
def test_the_cache_is_used_until_a_callee_in_another_file_changes(ask, callee):
    answers = [ask(1, callee), ask(1, callee), ask(2, callee)]
    assert answers == [["1", COMPILED], ["1", CACHED], ["2", COMPILED]]


def test_a_damaged_cache_costs_one_compile(ask, tmp_path):
    ask(1)
    callee, caller = sorted((tmp_path / "cache").glob("*/*"), key=lambda file: file.name)
    callee.write_bytes(b"")
    content = bytearray(caller.read_bytes())
    content[len(content) // 2] ^= 1
    caller.write_bytes(content)
    assert [ask(1), ask(1)] == [["1", COMPILED], ["1", CACHED]]


def test_a_cache_that_cannot_be_written_costs_a_compile(ask, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    assert ask(1) == ["1", COMPILED]
