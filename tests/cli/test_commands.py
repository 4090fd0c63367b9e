import json
from pathlib import Path

import pytest

import cairn
from cairn import games
from cairn.cli import terminal

GAMES = ["trek12", "relic-hunters", "dinosaur"]


@pytest.mark.parametrize("name", GAMES)
def test_bots_play_a_game_that_replays_to_the_same_end(cairn_command, name):
    status, played, _ = cairn_command(
        "play", name, "--seats", "skilled,novice", "--seed", 3, "--save", "game.json"
    )
    assert (status, cairn.load("game.json").is_over) == (0, True)
    assert "  wins" in played
    assert cairn_command("replay", "game.json") == (0, played, "")


def test_a_person_plays_trek12_to_the_final_score(cairn_command):
    status, out, _ = cairn_command("play", "trek12", "--seats", "human,novice", typed="1\n" * 19)
    assert status == 0
    assert "Game over" in out


def test_a_refused_move_says_why_and_the_game_goes_on(cairn_command):
    typed = " SUM @ 0 \nsum@7\n999\nundo\nquit\n"
    status, _, err = cairn_command("play", "trek12", "--save", "game.json", typed=typed)
    assert status == 0
    assert "circle 7 touches no filled circle" in err
    assert "the moves are numbered 1 to" in err
    assert "nothing to take back" in err
    assert [str(move) for _, move in cairn.load("game.json").history] == ["sum@0"]


@pytest.fixture
def at_a_terminal(monkeypatch):
    monkeypatch.setattr(terminal.out, "_force_terminal", True)


@pytest.mark.usefixtures("at_a_terminal")
def test_a_trek12_choice_can_be_taken_back_before_the_keyboard_is_passed(cairn_command):
    typed = "sum@0\nundo\nlow@5\n\nhigh@7\nundo\nquit\n"
    command = ["play", "trek12", "--seats", "human,human", "--save", "game.json"]
    _, out, _ = cairn_command(*command, typed=typed)
    assert [str(move) for _, move in cairn.load("game.json").history] == ["low@5", "high@7"]
    assert (out.count("(or type undo)"), "hint, undo" in out) == (2, False)


@pytest.mark.usefixtures("at_a_terminal")
def test_the_next_person_is_not_told_of_a_move_that_was_taken_back(cairn_command):
    typed = "1\nundo\nend\ndraw\nstay\n\n"
    out = cairn_command(
        "play", "relic-hunters", "--seats", "human,human", "--seed", 1, typed=typed
    )[1]
    before, after = out.split("Pass the keyboard")
    assert ("Player 1 plays" in before, "hint, undo" in before) == (True, True)
    assert ("Player 1 plays" in after, "Player 1 stops" in after) == (False, True)


def test_a_game_resumes_and_is_never_overwritten_by_another(cairn_command):
    cairn_command("play", "trek12", "--uses", 4, "--dice", "5:6,0:1", typed="1\nsave my game\n")
    status, _, err = cairn_command("play", "trek12", "--save", "my game")
    assert (status, "my game exists" in err) == (1, True)
    cairn_command("play", "trek12", "--resume", "my game", typed="1\n")
    game = cairn.load("my game")
    assert (game.moves_played, game.options.uses, game.options.dice) == (2, 4, ((5, 6), (0, 1)))


def test_resuming_never_guesses_who_is_a_bot(cairn_command):
    out = cairn_command("play", "trek12", "--seats", "human,human", "--save", "g.json")[1]
    assert "To go on: cairn play trek12 --seats human,human --resume g.json" in out
    status, _, err = cairn_command("play", "trek12", "--resume", "g.json")
    assert (status, "say who sits" in err, cairn.load("g.json").history) == (1, True, ())


@pytest.mark.parametrize("name", ["~nobody9/x.json", "x" * 300], ids=["no such user", "too long"])
def test_a_failed_save_does_not_end_the_game(cairn_command, name):
    status, _, err = cairn_command("play", "trek12", typed=f"1\nsave {name}\nsave g.json\n")
    assert (status, "cannot write it" in err, cairn.load("g.json").moves_played) == (0, True, 1)


def test_a_hint_names_the_best_move(cairn_command):
    from cairn import coach

    best = coach.hint(cairn.new("trek12", seed=2), 0).moves[0]
    _, out, _ = cairn_command("play", "trek12", "--seed", 2, typed="hint\n")
    assert f"{best.text} [{best.move}]. {best.reason}".replace("\N{MINUS SIGN}", "-") in out


def test_a_review_shows_the_better_moves(cairn_command):
    cairn_command("play", "trek12", "--seats", "random", "--seed", 1, "--save", "game.json")
    status, out, _ = cairn_command("review", "game.json")
    assert (status, "better: " in out, ": accuracy " in out) == (0, True, True)
    reviewed = json.loads(cairn_command("review", "game.json", "--json")[1])
    assert reviewed["seats"][0]["result"] == pytest.approx(cairn.load("game.json").scores[0])


def test_a_review_of_an_untrained_sheet_gives_no_accuracy(cairn_command):
    sheet = Path(__file__).parents[1] / "browser/data/hillock.toml"
    cairn_command("play", "trek12", "--seats", "random", "--sheet", sheet, "--save", "game.json")
    status, out, _ = cairn_command("review", "game.json")
    assert (status, ": accuracy " in out) == (0, False)


def test_a_review_says_how_to_try_the_worst_move_again_and_the_record_stays(cairn_command):
    cairn_command("play", "trek12", "--seats", "novice,random", "--seed", 1, "--save", "game.json")
    played = Path("game.json").read_bytes()
    command = cairn_command("review", "game.json", "--seat", 1)[1].split("again: cairn ")[1].split()
    assert command[:4] == ["play", "trek12", "--seats", "skilled,human"]
    assert "game.json exists" in cairn_command(*command, "--save", "game.json")[2]
    assert cairn_command(*command, typed="1\n")[0] == 0
    cairn_command(*command, "--save", "again.json")
    assert cairn.load("again.json").history == cairn.load("game.json").history[: int(command[-1])]
    assert Path("game.json").read_bytes() == played


@pytest.mark.parametrize("name", GAMES)
def test_an_exported_set_passes_its_check_and_can_be_played(cairn_command, name):
    assert cairn_command("components", "export", name, "-o", "mine.toml")[0] == 0
    assert cairn_command("components", "export", name)[1] == Path("mine.toml").read_text("utf-8")
    assert "exists" in cairn_command("components", "export", name, "-o", "mine.toml")[2]
    spec = games.find(name)
    assert f"valid set for {spec.title}" in cairn_command("components", "check", "mine.toml")[1]
    assert cairn_command("play", name, f"--{spec.options.component_option}", "mine.toml")[0] == 0


def test_a_check_warns_of_a_file_name_that_no_game_would_take(cairn_command):
    cairn_command("components", "export", "trek12", "-o", "mine.toml.txt")
    assert "name ends in .toml" in cairn_command("components", "check", "mine.toml.txt")[1]


def test_a_games_options_are_in_its_help(cairn_command):
    assert "--uses" in cairn_command("play", "trek12", "--help")[1]
    assert "--uses" not in cairn_command("play", "dinosaur", "--help")[1]


@pytest.mark.parametrize(
    ("command", "fault"),
    [
        ("play chess", "unknown game 'chess'; choose from trek12"),
        ("play trek12 --sheat x", "unknown option '--sheat'; choose from --seats"),
        ("play trek12 --uses many", "option uses"),
        ("play trek12 --dice 9:9", "option dice"),
        ("play trek12 --dice 5,6", "option dice[0]: input should be a list"),
        ("play trek12 --seats human,genius", "choose from human, random, novice, skilled"),
        ("play trek12 --seats human --players 2", "--seats names 1 for a game of 2"),
        ("play trek12 --save no/such/folder.json", "folder.json: cannot write it"),
        ("play trek12 --seats tests.lab.bots:Crashing", "Crashing crashed with ZeroDivisionError"),
        ("play trek12 --seats tests.lab.bots:Cheating", "Cheating played the illegal move 'fly'"),
        ("play trek12 --seats tests.lab.bots:Seedless", "needs an __init__(self, seed)"),
        ("play trek12 --at 3", "--at needs a saved game"),
        ("replay missing.json", "missing.json: cannot read it"),
        ("replay broken", "broken: line 1, column 1: not valid JSON"),
        ("review broken", "broken: line 1"),
        ("components check broken", "broken: not valid TOML"),
        ("components export trek12 --set everest", "choose from dhaulagiri"),
        ("arena trek12 --games 0", "games must be at least 1"),
        ("arena trek12 --bots nowhere:Bot", "cannot load bot 'nowhere:Bot'"),
        ("lab trek12 -o broken", "broken exists; choose another name"),
        ("lab trek12 -o no/such/folder.html", "cannot write it"),
    ],
)
def test_bad_input_ends_with_one_line_that_names_the_cause(cairn_command, command, fault):
    Path("broken").write_text("\x1b[2J ?")
    status, _, err = cairn_command(*command.split())
    assert (status, len(err.splitlines())) == (1, 1)
    assert fault in err
