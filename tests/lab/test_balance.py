"""The lab's first lines: what is out of balance, and what would mend it."""

import json
from dataclasses import replace

import pytest

from cairn import games
from cairn.core.offers.survey import Figure
from cairn.games.relic_hunters import balance
from cairn.lab.balance import topics
from cairn.lab.balance.report import figures_as_json, headlines
from cairn.lab.balance.studies import Row, study
from cairn.lab.estimates import Estimate

HARE = (
    '[[cards]]\nname = "Hare"\npile = "explorer"\ncount = 2\ncost = {}\noptions = [{{ move = 5 }}]'
)


def built_in(game, name):
    return games.find(game).components.built_in()[name].read_text("utf-8")


def test_a_bargain_is_named_first_and_not_at_its_suggested_price(tmp_path):
    def hare_at(price):
        file = tmp_path / f"{price}.toml"
        file.write_text(built_in("relic-hunters", "island") + HARE.format(price), "utf-8")
        result = study("relic-hunters", components=file, games=30, bot="skilled")
        return headlines(result), next(row for row in result.verdict.rows if row["card"] == "Hare")

    lines, row = hare_at(1)
    assert lines[0].startswith("Hare is too cheap at 1 coin: a price of")
    assert (5 < row["suggested_price"] < 11, row["worth"] > 4) == (True, True)
    assert hare_at(row["suggested_price"])[1]["flag"] is None


@pytest.mark.parametrize(
    ("fair", "margin", "suggested", "flag"),
    [
        (3.4, 0.5, 3, None),
        (4.4, 0.5, 4, None),
        (7.0, 5.0, 3, None),
        (7.0, None, 3, None),
        (5.6, 0.5, 6, "too cheap"),
        (45.0, 3.0, 20, "too cheap"),
        (-1.0, 0.5, 0, "too dear"),
    ],
)
def test_a_card_is_flagged_only_if_it_is_clearly_and_far_off(fair, margin, suggested, flag):
    figures = {"fair price": {"Runner Ostrich": Figure(fair, margin, 1)}}
    rows = balance.verdict(games.find("relic-hunters").setup(2, {}), figures).rows
    row = next(row for row in rows if row["card"] == "Runner Ostrich")
    assert (row["price"], row["suggested_price"], row["flag"]) == (3, suggested, flag)


@pytest.mark.parametrize(
    ("summit", "fault"),
    [("", "has no summit"), ("summit = 120", "is too hard"), ("summit = 5", "is too easy")],
)
def test_a_sheet_gets_percentiles_and_a_summit_that_is_not_flagged(tmp_path, summit, fault):
    def figures(line):
        file = tmp_path / "mine.toml"
        file.write_text(built_in("trek12", "dunai").replace("summit = 65", line), "utf-8")
        return json.loads(figures_as_json(study("trek12", sheet=file, games=16)))

    first = figures(summit)
    assert first["headlines"][0].startswith(f"Dunai {fault}")
    assert summit or not any("wins" in line for line in first["headlines"])
    random, novice, skilled, master = first["balance"]
    assert random["p90"] < novice["p50"] < skilled["p50"] < master["p90"]
    assert first["topics"][0]["rows"][0]["estimates"][0].keys() == {"mean", "low", "high"}
    if not summit:
        assert "in balance" in figures(f"summit = {skilled['suggested_summit']}")["headlines"][0]


def test_a_seat_is_called_ahead_only_beyond_noise():
    result = study("trek12", players=2, games=1, bot="random")

    def line(low, high):
        seats = (Row("Seat 0", (Estimate(mean=0.9, low=low, high=high),)),)
        lines = headlines(replace(result, findings={**result.findings, topics.SEATS: seats}))
        return next(line for line in lines if "Seat 0" in line)

    assert line(0.55, 0.99) == "Seat 0 wins most: 90.0% (55.0% to 99.0%); a fair share is 50.0%."
    assert line(0.45, 0.99).startswith("No seat is clearly ahead. Seat 0 wins 90.0% (45.0% to")
    assert line(None, None).startswith("No seat is clearly ahead. Seat 0 wins 90.0%;")
