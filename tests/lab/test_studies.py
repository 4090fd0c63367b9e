import base64
import json
import re
import sys
from pathlib import Path

import pytest

import cairn
from cairn import games
from cairn.lab.balance import topics
from cairn.lab.balance.report import headlines, write_report
from cairn.lab.balance.studies import study


@pytest.mark.parametrize("name", ["trek12", "relic-hunters", "dinosaur"])
def test_a_report_is_one_file_with_the_games_own_charts(cairn_command, name):
    assert cairn_command("lab", name, "--games", 3, "--workers", 1)[0] == 0
    page = Path(f"{name}-lab.html").read_text(encoding="utf-8")
    charts = re.findall(r'src="data:image/svg\+xml;base64,([^"]+)"', page)
    assert len(charts) == page.count("src=") > 6
    assert all(b"<svg" in base64.b64decode(chart) for chart in charts)
    assert ("Seat advantage" in page) == (games.find(name).default_players > 1)


def test_shares_of_a_whole_add_up():
    findings = study("trek12", players=2, games=20, bot="novice").findings
    for topic in (topics.SEATS, *topics.TALLIES):
        assert sum(row.estimates[0].mean for row in findings[topic]) == pytest.approx(1)
    random, novice = (row.estimates[0] for row in findings[topics.SKILL_SCORES])
    assert random.high < novice.low


def test_a_set_compared_with_itself_differs_in_nothing():
    result = study("trek12", compare=("dunai", "dunai"), games=10, bot="novice")
    rows = [row for rows in result.findings.values() for row in rows]
    assert {row.difference.mean for row in rows if row.difference} == {0}
    assert headlines(result)[0].startswith("No difference")


def test_a_real_change_is_beyond_noise_and_names_stay_text(tmp_path):
    harder = tmp_path / "<script>$x^$.toml"
    dunai = games.find("trek12").components.built_in()["dunai"].read_text(encoding="utf-8")
    harder.write_text(dunai.replace("limit = 12", "limit = 6"), encoding="utf-8")
    result = study("trek12", compare=("dunai", harder), games=150, bot="novice")
    score = next(row for row in result.findings[topics.AVERAGES] if row.name == topics.MEAN_SCORE)
    assert (score.beyond_noise, score.difference.high < 0) == (True, True)
    write_report(result, tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert ("<script>" in page, "&lt;script&gt;$x^$" in page) == (False, True)


def test_the_master_does_not_compare_a_set_that_it_knows_with_one_that_it_does_not():
    hill = Path(__file__).parents[1] / "compatibility/components/trek12/hill.toml"
    with pytest.raises(cairn.OptionError, match="trained on only one"):
        study("trek12", compare=("dunai", hill), bot="master")


def test_a_report_replaces_an_earlier_report_and_no_other_page(cairn_command):
    Path("mine.html").write_text("<title>Mine</title>")
    command = ["lab", "examples.scramble:SPEC", "--games", 2, "--workers", 1, "-o"]
    assert "exists" in cairn_command(*command, "mine.html")[2]
    assert cairn_command(*command, "report.html")[0] == 0
    assert json.loads(cairn_command(*command, "report.html", "--json")[1])["games"] == 2


def test_a_missing_extra_prints_its_install_command(cairn_command, monkeypatch):
    monkeypatch.delitem(sys.modules, "cairn.lab.balance.report")
    monkeypatch.setitem(sys.modules, "jinja2", None)
    status, _, err = cairn_command("lab", "trek12")
    assert (status, 'pip install ".[lab]"' in err) == (1, True)
