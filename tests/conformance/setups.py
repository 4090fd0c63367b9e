"""The set-ups that the conformance suite plays: every registered game, and its other modes."""

import cairn
from cairn import games
from examples import scramble

cairn.register(scramble.SPEC)

MODES = {
    "trek12": [
        {"players": 3, "sheet": "kagkot", "uses": 4},
        {"players": 2, "mode": "expedition"},
        {"players": 2, "dice": [(5, 6), (0, 1), (3, 3)]},
    ],
    "relic-hunters": [{"players": 1}, {"players": 4, "first": 2}],
    "dinosaur": [{"players": 3, "mode": "expert"}],
}

SETUPS = [(name, options) for name in games.names() for options in [{}, *MODES.get(name, [])]]


def label(setup):
    name, options = setup
    return "-".join([name, *(f"{key}={value}" for key, value in options.items() if key != "dice")])
