import psutil
import pytest
import segno

from cairn import games
from cairn.server.gateway.network import home_address, reach
from tests.server.client import HTTP, create, host, ok, refusal, table
from tests.server.running import RunningServer

DUNAI = games.find("trek12").components.built_in()["dunai"]


def offer(server, name):
    return next(game for game in ok(HTTP.get(f"{server.url}/api/games")) if game["name"] == name)


def fields(server, name):
    return {field["name"]: field for field in offer(server, name)["options"]}


def test_games_are_offered_with_their_bots_and_options(server):
    trek, dinosaur = offer(server, "trek12"), offer(server, "dinosaur")
    assert (trek["min_players"], trek["max_players"]) == (1, 12)
    assert trek["bots"][0] == "random"
    assert "last" in trek["bots"]
    assert "last" not in dinosaur["bots"]
    assert "dice" not in fields(server, "trek12")
    kinds = {name: field["kind"] for name, field in fields(server, "dinosaur").items()}
    assert kinds == {
        "mode": "choice",
        "assist": "per-seat",
        "first": "seat",
        "components": "choice",
    }


def test_the_lobby_loads_no_rules_and_starts_no_worker(tmp_path):
    with RunningServer(
        tmp_path, env={"CAIRN_PAGE": str(tmp_path / "none")}, is_fresh=True
    ) as server:
        assert not offer(server, "trek12")["ready"]
        assert (
            ok(HTTP.post(f"{server.url}/api/summaries", json={"ids": ["0" * 32]}))["tables"] == []
        )
        process = psutil.Process(server.pid)
        assert not [part for part in process.memory_maps() if "llvmlite" in part.path]
        assert not process.children()
        assert "make play" in HTTP.get(server.url).text
        assert server.stop() == 0
    assert "Traceback" not in server.output()


def test_preparing_a_game_makes_it_ready(server):
    assert HTTP.post(f"{server.url}/api/games/trek12/prepare").status_code == 204
    assert offer(server, "trek12")["ready"]


def test_a_wish_is_fitted_to_the_nearest_table_and_told_what_is_ruled_out(server):
    def fit(players, **options):
        wish = {"players": players, "options": options}
        return HTTP.post(f"{server.url}/api/games/trek12/fit", json=wish)

    single = ok(fit(2, sheet="kagkot"))
    assert single["options"] == {"sheet": "kagkot"}
    assert not any(single["ruled_out"].values())
    expedition = ok(fit(2, mode="expedition", sheet="kagkot"))
    assert expedition["options"] == {"mode": "expedition", "sheet": "dunai"}
    assert {"kagkot", "dhaulagiri"} <= set(expedition["ruled_out"]["sheet"])
    assert create(server, options=expedition["options"]).status_code == 201
    assert "colour" in fit(2, colour="red").json()["message"]


def test_a_set_on_offer_is_drawn_to_print(server):
    sets = f"{server.url}/api/games/trek12/sets"
    drawn = HTTP.get(f"{sets}/kagkot/picture")
    assert (drawn.headers["content-type"], "Kagkot" in drawn.text) == ("image/svg+xml", True)
    assert refusal(HTTP.get(f"{sets}/dunai.toml/picture")) == (400, "bad_option")


def test_the_hosts_component_sets_are_offered_beside_the_built_in_ones(server):
    folder = server.data / "components" / "trek12"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "Our Hill.toml").write_text(DUNAI.read_text().replace('"Dunai"', '"Our hill"'))
    (folder / "dunai.toml").write_text(DUNAI.read_text())
    (folder / "broken.toml").write_text("name = ")
    choices = {c["value"]: c["label"] for c in fields(server, "trek12")["sheet"]["choices"]}
    assert choices["Our Hill"] == "Our hill"
    assert (choices["dunai"], choices["own-dunai"]) == ("Dunai", "Dunai (own-dunai)")
    assert "broken" not in choices
    broken = create(server, options={"sheet": "broken"})
    assert refusal(broken) == (400, "bad_components")
    assert str(folder) not in broken.text
    (faulty,) = fields(server, "trek12")["sheet"]["faulty"]
    assert (faulty["value"], faulty["fault"]) == ("broken", broken.json()["message"])

    first, _ = table(server, options={"sheet": "Our Hill"})
    assert first.state()["view"]["sheet"]["name"] == "Our hill"


@pytest.mark.parametrize("name", [str(DUNAI), "dunai.toml", "../trek12/dunai", "\0"])
def test_an_option_never_names_a_file(server, name):
    response = create(server, options={"sheet": name})
    assert refusal(response) == (400, "bad_option")
    assert "choose from" in response.text


@pytest.mark.parametrize(
    ("fields", "mention"),
    [
        ({"game": "chess"}, "trek12"),
        ({"seats": ["human", "genius"]}, "random"),
        ({"seats": ["random"]}, "at least one seat"),
        ({"game": "dinosaur", "seats": ["human"]}, "2 to 5 players"),
        ({"options": {"colour": 1}}, "sheet"),
        ({"options": {"uses": 9}}, "uses"),
        ({"options": {"players": 3}}, "2 seats"),
        ({"options": {"seed": 3}, "seed": 4}, "two different seeds"),
        ({"options": {"seed": "three"}}, "seed"),
        ({"seats": []}, "seats"),
        ({"name": "a\x1b[2Jb"}, "control characters"),
        ({"name": "x" * 200}, "name"),
        ({"turn_seconds": 0}, "turn_seconds"),
        ({"companions": [{}, {}]}, "3 people"),
        ({"moves": [{"move": "nonsense"}]}, "move 1"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(server, fields, mention):
    response = create(server, **fields)
    assert refusal(response)[0] == 400
    assert mention in response.json()["message"]


def test_summaries_show_whose_turn_it_is_and_leave_out_what_is_gone(server):
    waiting, (first, _) = host(server), table(server)
    first.move()
    ids = [first.id, "0" * 32, "\0 no id", waiting.id]
    listed = ok(HTTP.post(f"{server.url}/api/summaries", json={"ids": ids}))["tables"]
    assert [(each["id"], each["status"], each["to_move"]) for each in listed] == [
        (first.id, "playing", [1]),
        (waiting.id, "waiting", []),
    ]


def test_a_qr_path_covers_just_the_dark_modules(server):
    link = "http://192.168.1.5:8000/t/abc#invite=é"
    code = ok(HTTP.post(f"{server.url}/api/qr", json={"text": link}))
    drawn = set()
    for stroke in code["path"].split("M")[1:]:
        x, y, width = map(int, stroke.partition("v")[0].replace("h", " ").split())
        drawn |= {(x + step - 4, y - 4) for step in range(width)}
    matrix = segno.make_qr(link).matrix
    assert drawn == {(x, y) for y, row in enumerate(matrix) for x, dark in enumerate(row) if dark}
    assert code["size"] == len(matrix) + 8


def test_a_loopback_server_says_so(server):
    reached = ok(HTTP.get(f"{server.url}/api/host"))
    assert (reached["address"], reached["loopback_only"]) == (None, True)
    assert "--host 0.0.0.0" in server.output()


def test_the_home_address_is_that_of_a_real_private_interface():
    others = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth1", "169.254.3.4")]
    assert home_address([*others, ("wlan0", "192.168.1.5"), ("eth0", "10.0.0.2")]) == "192.168.1.5"
    assert home_address([*others, ("vboxnet0", "192.168.56.1"), ("en0", "10.0.0.2")]) == "10.0.0.2"
    assert home_address(others[:1]) is None
    assert reach("192.168.1.5", 8000, None).address == "http://192.168.1.5:8000"
    assert not reach("127.0.0.1", 8000, "https://cairn.example.org").loopback_only
