"""Each platform that the README names has wheels of all the pinned packages."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

pytestmark = pytest.mark.install

# With its oldest Python, and whether it has all the games and extras.
PLATFORMS = {
    "x86_64-manylinux_2_28": ("3.11", True),
    "aarch64-manylinux_2_28": ("3.11", True),
    "aarch64-apple-darwin": ("3.11", True),
    "x86_64-pc-windows-msvc": ("3.11", True),
    "aarch64-pc-windows-msvc": ("3.12", False),
}


@pytest.mark.parametrize("newest", [False, True], ids=["oldest Python", "newest Python"])
@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_install_needs_no_compiler(platform, newest, monkeypatch):
    oldest, is_whole = PLATFORMS[platform]
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "14.0")
    command = [
        sys.executable,
        "-m",
        "uv",
        "pip",
        "compile",
        "pyproject.toml",
        "--only-binary=:all:",
    ]
    command += ["--constraints=constraints.txt", f"--python-platform={platform}"]
    command += [f"--python-version={'3.14' if newest else oldest}", *["--extra=all"] * is_whole]
    resolved = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert resolved.returncode == 0, resolved.stderr
    assert ("\nrapier3d==" in resolved.stdout) == is_whole
