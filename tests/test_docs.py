"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples_in(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", list(filter(examples_in, PAGES)), ids=lambda page: page.name)
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for number, example in enumerate(examples_in(page), 1):
        exec(compile(example, f"{page.name}, example {number}", "exec"), names)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_the_guides_excerpts_are_the_tiny_games_own_code():
    source = "".join(file.read_text("utf-8") for file in ROOT.glob("examples/scramble*.py"))
    guide = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
    excerpts = re.findall(r"^```py\n(.*?)^```", guide, re.DOTALL | re.MULTILINE)
    assert excerpts
    assert [excerpt for excerpt in excerpts if excerpt not in source] == []


def test_the_tiny_game_runs_in_the_terminal_and_the_arena(cairn_command):
    game = "examples.scramble:SPEC"
    assert "Game over" in cairn_command("play", game, "--seed", 1, typed="climb\ncamp\n" * 20)[1]
    assert "skilled" in cairn_command("arena", game, "--bots", "skilled,random", "--workers", 2)[1]
