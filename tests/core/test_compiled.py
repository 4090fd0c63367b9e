import os
import shutil
import subprocess
import sys
from pathlib import Path

import cairn

CALLER = """
from cairn.core.compiled import compiled
from cairn.core.callee import answer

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
ASK = "from cairn.core.caller import ask; print(ask(), sum(ask.stats.cache_hits.values()))"


def test_the_cache_is_used_until_a_callee_in_another_file_changes(tmp_path):
    package = tmp_path / "cairn"
    shutil.copytree(Path(cairn.__file__).parent / "core", package / "core")
    (package / "__init__.py").touch()
    (package / "core/caller.py").write_text(CALLER)

    def ask(answer):
        (package / "core/callee.py").write_text(CALLEE.format(answer))
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        return subprocess.check_output(
            [sys.executable, "-B", "-c", ASK], cwd=tmp_path, env=environment, text=True
        ).split()

    assert [ask(1), ask(1), ask(2)] == [["1", "0"], ["1", "1"], ["2", "0"]]
