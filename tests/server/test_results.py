"""Results and ratings."""

import random
import statistics
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

import cairn
from cairn import games
from cairn.server.ratings import Skill, after_game, bot_ratings, fixed
from tests.server.client import Browser, eventually, ok
from tests.server.running import RunningServer


def tallies(browser):
    (career,) = browser.get(f"/me/players/{browser.player}/progress")["games"]
    return career["played"], [(each["variant"], each["scores"]) for each in career["tallies"]]


def test_a_result_is_written_at_the_end_and_outlives_its_table(server):
    ada = Browser(server, "Ada")
    seat = ada.open(seats=["human", "skilled"], options={"sheet": "kagkot"})
    scores = seat.finish()["scores"]
    ok(seat.ask("DELETE"))
    (result,) = ada.results()
    assert (
        result
        | {
            "id": seat.id,
            "score": scores[0],
            "has_table": False,
            "rivals": ["Skilled bot"],
            "place": 2,
        }
        == result
    )
    assert ada.rating() == {"rating": result["rating"], "games": 1, "is_provisional": True}
    assert result["rating"] == Skill().mean + result["rating_change"] < Skill().mean
    assert tallies(ada) == (1, [("Kagkot", scores[:1])])


def test_part_scores_and_a_stand_ins_game_stay_out_of_averages(server):
    ada, ben = Browser(server), Browser(server)
    resigned = ada.open(seats=["human", "human"])
    ben.join(resigned).move()
    ok(resigned.send("resign"))
    left = ada.open()
    ok(left.post("/seats/0/bot", bot="novice"))
    away = eventually(lambda: ada.results(f"?table={left.id}"))[0]
    assert (away["marks"], away["unrated"], away["rating"]) == (["stand-in"], ["stand-in"], None)
    assert ada.results()[1]["marks"] == ["resigned"]
    assert [(each["marks"], each["won"]) for each in ben.results()] == [(["cut short"], True)]
    assert (tallies(ada), tallies(ben)) == ((2, []), (1, []))
    assert ben.rating()["rating"] > Skill().mean > ada.rating()["rating"]


def test_a_paper_game_counts_once_under_its_players_name(server):
    def entered(pick):
        game = cairn.new("trek12", dice=[(2, 3)] * 19)
        while not game.is_over:
            game.play(0, game.legal_moves(0)[pick])
        moves = [{"move": str(played.move)} for played in game.history]
        return {"seats": ["human"], "options": {"dice": [(2, 3)] * 19}, "moves": moves}

    ada, eve = Browser(server, "Ada"), Browser(server)
    first = ada.open(**entered(0))
    second = ada.open(**entered(-1), corrects=first.id)
    eve.open(**entered(0), corrects=second.id)
    assert [(each["id"], each["name"], each["marks"]) for each in ada.results()] == [
        (second.id, "Ada", ["paper"])
    ]
    assert [each["id"] for each in ada.get("/me/tables")["items"]] == [second.id]


def test_a_loss_is_neither_forestalled_by_a_handover_nor_corrected_away(server):
    ada = Browser(server, "Ada")
    seat = ada.open()
    kept = {"seat": 0, "game": "trek12", "name": "Ada", "time": 1.7e9, "unit": "point"}
    kept |= {"score": 99, "won": True, "resigned": False, "rivals": []}
    ada.post("/me/handover", results=[kept | {"table": seat.id}, kept | {"table": "1" * 32}])
    ok(seat.send("resign"))
    for table_id in (seat.id, "1" * 32):
        ada.open(corrects=table_id)
    (result,) = ada.results()
    assert (result["id"], result["won"], result["marks"]) == (seat.id, False, ["resigned"])
    assert result["rating"] == ada.rating()["rating"]
    assert seat.id in [each["id"] for each in ada.get("/me/tables")["items"]]


def test_a_review_leaves_its_figures_with_the_result(server):
    ada = Browser(server)
    seat = ada.open(seats=["human"])
    seat.move()
    ok(seat.send("resign"))
    events = seat.get("/review?seat=0").text
    (result,) = ada.results()
    assert f'"accuracy":{result["accuracy"]},' in events
    assert f'"lost":{result["lost"]},' in events


@pytest.mark.parametrize(
    ("fields", "reasons"),
    [
        ({}, []),
        ({"seed": 1}, ["chance"]),
        ({"seats": ["human"]}, ["alone"]),
        ({"seats": ["human", "human"], "companions": [{}]}, ["alone"]),
        ({"game": "dinosaur", "options": {"assist": [0, 0]}}, []),
        ({"game": "dinosaur", "options": {"assist": [1, 0]}}, ["assist"]),
        ({"options": {"sheet": "own-dunai"}}, ["components"]),
    ],
)
def test_a_table_says_why_it_is_unrated_and_then_changes_no_rating(server, fields, reasons):
    own = server.data / "components" / "trek12" / "dunai.toml"
    if "components" in reasons:
        built_in = games.find("trek12").components.built_in()["dunai"]
        own.parent.mkdir(parents=True, exist_ok=True)
        own.write_text(built_in.read_text().replace('"Dunai"', '"Home"'))
    ada = Browser(server)
    seat = ada.open(**fields)
    own.unlink(missing_ok=True)
    assert seat.state()["unrated"] == reasons
    ok(seat.send("resign"))
    assert ada.results()[0]["unrated"] == reasons
    assert bool(ada.get("/me")["players"][0]["ratings"]) == (not reasons)


def test_a_hint_makes_a_table_unrated(server):
    ada = Browser(server)
    seat = ada.open()
    ok(seat.post("/hint"))
    assert ok(seat.send("resign"))["unrated"] == ["hints"]
    assert ada.rating() is None


def test_pages_hold_each_result_and_table_once_and_figures_count_them_all(database, tmp_path):
    with RunningServer(tmp_path, "--database", database) as server:
        ada = Browser(server)
        seats = [ada.open(seats=["human"]) for _ in range(7)]
        for seat in seats:
            ok(seat.send("resign"))
        for path in ("/me/results?limit=3", "/me/tables?limit=3"):
            pages = [ada.get(path)]
            while pages[-1]["next"]:
                pages.append(ada.get(f"{path}&after={pages[-1]['next']}"))
            assert [each["id"] for page in pages for each in page["items"]] == [
                seat.id for seat in seats[::-1]
            ]

        kept = {"seat": 0, "game": "dinosaur", "name": "Ada", "unit": "boulder", "rivals": []}
        scores = [7, *[1] * 100, 9, 2]
        results = [
            kept
            | {"table": f"{n:032x}", "time": n, "score": score, "won": n < 3, "resigned": False}
            for n, score in enumerate(scores)
        ]
        for part in (results[:100], results[100:]):
            ada.post("/me/handover", results=part)
        latest, career = ada.get(f"/me/players/{ada.player}/progress")["games"]
        assert (latest["played"], career["played"], career["won"]) == (7, 103, 3)
        (tally,) = career["tallies"]
        assert (tally["scores"], tally["bests"]) == (scores[3:], [7] * 98 + [9, 9])
        assert (tally["best"], tally["average"]) == (9, pytest.approx(118 / 103))


def test_a_rating_changes_once_for_each_game_through_kills_and_with_two_servers(postgres, tmp_path):
    def resign(seat):
        with suppress(httpx.TransportError):
            seat.send("resign", id="the same")

    flags = "--database", postgres.new_database()
    with RunningServer(tmp_path / "a", *flags) as one, RunningServer(tmp_path / "b", *flags) as two:
        ada, ben = Browser(one), Browser(two)
        seats = [ada.open(seats=["human", "human"]) for _ in range(24)]
        for seat in seats:
            ben.join(seat)
        with ThreadPoolExecutor(8) as threads:
            sent = [threads.submit(resign, seat.via(each)) for seat in seats for each in (one, two)]
            sent[10].result()
            one.kill()
        one.start()
        for seat in seats:
            ok(seat.send("resign", id="the same"))
        expected = [Skill(), Skill()]
        for _ in seats:
            expected = after_game(expected, [2, 1])
        for browser, skill in zip((ada, ben), expected, strict=True):
            assert browser.rating() == {
                "rating": round(skill.mean),
                "games": 24,
                "is_provisional": False,
            }
            changes = [each["rating_change"] for each in browser.results("?limit=50")]
            assert (len(changes), Skill().mean + sum(changes)) == (24, round(skill.mean))


@pytest.mark.parametrize("game", ["trek12", "relic-hunters", "dinosaur"])
def test_a_player_as_strong_as_skilled_settles_near_its_rating_in_30_games(game):
    """Each game is against the nearest level, as the lobby suggests, and won as often as is due."""
    levels, chance, ends = bot_ratings(game), random.Random(0), []
    assert sorted(levels, key=levels.get) == list(games.find(game).bot_levels)
    for _ in range(100):
        skill = Skill()
        for _ in range(30):
            rival = min(levels.values(), key=lambda rating: abs(rating - skill.mean))
            wins = chance.random() < 1 / (1 + 10 ** ((rival - levels["skilled"]) / 400))
            skill, _ = after_game([skill, fixed(rival)], [1, 2] if wins else [2, 1])
        ends.append(abs(skill.mean - levels["skilled"]))
    assert statistics.mean(ends) < 80
