from xml.etree import ElementTree


def test_a_picture_is_well_formed_and_shows_only_what_the_seat_knows(specimen):
    for game in specimen.positions:
        assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")
        assert game._repr_svg_() == game.svg()
        for seat in range(game.players):
            assert game.svg(seat) == game.resample(seat, 1).svg(seat)
    assert specimen.positions[0].svg() != specimen.finished.svg()


def test_names_stay_text_in_a_picture(specimen):
    game = specimen.finished.copy()
    game.names = [f"<script>&é{seat}" for seat in range(game.players)]
    assert ElementTree.fromstring(game.svg()).find(".//{*}script") is None
