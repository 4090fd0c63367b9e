"""A change to observations, action indices or rewards must raise the environment's version."""

import hashlib
from pathlib import Path

import numpy as np
import pytest

import cairn
from cairn import envs

RECORDS = Path(__file__).parents[1] / "compatibility/records"

# A stored record, the version of its game's encoding, and what that version makes of the record.
# Add a line for a new version; never change the digest of an old one.
DIGESTS = {
    ("trek12-expedition.json", 0): "c8c12e736bc2df7a",
    ("relic-hunters-three-players.json", 0): "1b4b11b1383fbbe5",
    ("relic-hunters-solo-won.json", 0): "7d9ee2e15ab7325e",
    ("dinosaur-expert-toppled.json", 0): "5be8d9c169d0abd2",
}


def digest_of(game):
    codec, digest = envs.encoding(game), hashlib.sha256()
    for position in game.positions():
        for seat in range(game.players):
            # Coarse, as the last bits of a float may differ between processors.
            digest.update(np.floor(codec.observe(position, seat) * 64 + 0.37).astype("i1").data)
            digest.update(codec.mask(position, seat).data)
            digest.update(b"%.3f" % codec.payoff(position, seat))
    return digest.hexdigest()[:16]


@pytest.mark.parametrize("record", sorted({record for record, _ in DIGESTS}))
def test_an_encoding_changes_only_with_its_version(record):
    game = cairn.load(RECORDS / record)
    assert digest_of(game) == DIGESTS[record, game.spec.encoding_version]
