"""Moves, and how they are written. A turn is a run of small moves.

    act       play signaler-viper dig2    a card, for one of its options (move2+coin1 if combined)
              move b3                     one step; rows are lettered from the south
              move b3 with climber-goat   a specialist's free step
              dig                         the pawn's own tile
              dig with guide-camel        a specialist's free dig
              remove trainee-gopher       a discard, for one Remove point
              rest pilot-redstart         a discard, for one Rest point
              end                         stop acting; unspent points lapse
    arrange   discard happy-elephant      a card from the hand
              draw                        fill the hand
    decide    stay                        ends the turn
              return                      to camp
    rescue    rescue inspector-owl        solo: pay to put a turned-up card under the Explorer deck
              burn                        solo: the other turned-up cards leave the game
    shop      buy runner-ostrich          a card on sale
              done                        shuffle, draw and end the turn

When typing, a card may be cut to any part of its name that tells it apart, and an option to one
of its effects: `play viper dig`. A card with one option needs none.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cairn.core.compiled.shelves import Shelf
from cairn.core.errors import AmbiguousMoveError, MalformedMoveError
from cairn.core.io.text import quoted
from cairn.games.relic_hunters.components.effects import Effects
from cairn.games.relic_hunters.components.pieces import Card, card_id
from cairn.games.relic_hunters.rules.box import Box
from cairn.games.relic_hunters.rules.state import NONE, Verb

_RESPELLED = {Verb.STEP: "move", Verb.FREE_STEP: "move", Verb.FREE_DIG: "dig"}
SPELLING = {verb: _RESPELLED.get(verb, verb.name.lower()) for verb in Verb}
_PLAIN_VERBS = ("end", "draw", "stay", "return", "burn", "done")
_CARD_VERBS = ("remove", "rest", "discard", "rescue", "buy")


class Move(NamedTuple):
    """One move. It prints as its notation."""

    verb: str
    card: str | None = None
    space: str | None = None
    option: str | None = None

    def __str__(self) -> str:
        link = "with" if self.card and self.verb in ("move", "dig") else None
        parts = (self.verb, self.space, link, self.card, self.option)
        return " ".join(map(str, filter(None, parts)))

    def __repr__(self) -> str:
        return f"<Move {self}>"


def option_id(option: Effects) -> str:
    """An option as notation spells it: 'move2+coin1'."""
    return "+".join(f"{effect}{amount}" for effect, amount in option.given().items())


def effects_of(box: Box, play: Move) -> Effects:
    """What playing a card for one of its options gives."""
    return next(o for o in box.card(play.card).options if option_id(o) == play.option)


class Notation:
    """The moves of one set of cards on one map. It does not judge legality."""

    def __init__(self, box: Box) -> None:
        self._cards = {card.id: card for card in box.components.cards}
        self._spaces = set(box.spaces)
        self.moves = tuple(
            Move(
                SPELLING[verb],
                None if card == NONE else box.card_ids[card],
                None if space == NONE else box.spaces[space],
                None if option == NONE else option_id(box.cards[card].options[option]),
            )
            for verb, card, option, space in box.fields["actions"][: box.action_count].tolist()
        )
        """The move of each action."""
        self.shelf = Shelf(len(self.moves), self.moves.__getitem__)
        self.actions = {move: action for action, move in enumerate(self.moves)}
        self.actions_by_id = {id(move): action for action, move in enumerate(self.moves)}
        """The same for just these objects, which saves hashing them."""
        self.spelled = {str(move): move for move in self.moves}
        """Each move by its full notation, which is what a record holds."""

    def read(self, notation: str, legal: Sequence[Move]) -> Move:
        """The move meant. Of the cards that a short name fits, those with a legal move count."""
        verb, *words = notation.split() or [""]
        likely = {move.card for move in legal if move.verb == verb}
        match verb, words:
            case _, [] if verb in (*_PLAIN_VERBS, "dig"):
                return Move(verb)
            case _, [_, *_] if verb in _CARD_VERBS:
                return Move(verb, self._card(words, likely).id)
            case "play", [_, *_]:
                return self._play(words, likely)
            case "dig", ["with", _, *_]:
                return Move(verb, self._card(words[1:], likely).id)
            case "move", [space]:
                return Move(verb, space=self._space(space))
            case "move", [space, "with", _, *_]:
                return Move(verb, self._card(words[2:], likely).id, self._space(space))
        raise MalformedMoveError(
            f"{quoted(notation)} is not a move; write play CARD [OPTION], move SPACE [with CARD], "
            f"dig [with CARD], {'/'.join(_CARD_VERBS)} CARD, or one of {', '.join(_PLAIN_VERBS)}"
        )

    def _space(self, name: str) -> str:
        if name not in self._spaces:
            raise MalformedMoveError(f"this map has no space {quoted(name)}")
        return name

    def _fitting(self, words: list[str]) -> list[str]:
        typed = card_id(" ".join(words))
        if not all(map(card_id, words)):
            return []
        if typed in self._cards:
            return [typed]
        return [name for name in self._cards if f"-{typed}" in f"-{name}"]

    def _card(self, words: list[str], likely: set[str | None]) -> Card:
        fitting = self._fitting(words)
        if not fitting:
            raise MalformedMoveError(f"there is no card {quoted(' '.join(words))}")
        fitting = [name for name in fitting if name in likely] or fitting
        if len(fitting) > 1:
            raise AmbiguousMoveError(f"{quoted(' '.join(words))} may be {' or '.join(fitting)}")
        return self._cards[fitting[0]]

    def _play(self, words: list[str], likely: set[str | None]) -> Move:
        asked = None
        if len(words) > 1 and _OPTION.fullmatch(words[-1]):
            *words, asked = words
        card = self._card(words, likely)
        options = [option_id(option) for option in card.options]
        fitting = [each for each in options if each == asked] or [
            each for each in options if asked is None or _parts(asked) <= _parts(each, bare=True)
        ]
        if len(fitting) > 1:
            raise AmbiguousMoveError(f"say what {card.name} is played for: {' or '.join(fitting)}")
        if options and not fitting:
            raise MalformedMoveError(
                f"{card.name} gives {' or '.join(options)}, not {quoted(asked)}"
            )
        return Move("play", card.id, option=fitting[0] if fitting else None)


notation_of = lru_cache(maxsize=64)(Notation)


def _parts(option: str, bare: bool = False) -> set[str]:
    """The effects in an option; with `bare`, each without its number as well."""
    return {*option.split("+"), *(re.findall("[a-z]+", option) if bare else ())}


_EFFECT = rf"({'|'.join(Effects.model_fields)})\d*"
_OPTION = re.compile(rf"{_EFFECT}(\+{_EFFECT})*")
