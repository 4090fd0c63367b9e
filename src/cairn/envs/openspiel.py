"""The games as OpenSpiel's. Importing this registers them with `pyspiel`, as `cairn_<name>`.

Each outcome that a move draws is a chance node. The move is tried with the outcomes so far, as a
record's is, until the rules ask for no more.
"""

import hashlib
from functools import lru_cache
from typing import Any, ClassVar

import numpy as np

from cairn import games
from cairn.core.caching import Part
from cairn.core.chance.keys import key_from
from cairn.core.errors import IllegalMoveError, MissingOutcomeError, OptionError
from cairn.core.game import AnyGame
from cairn.core.io.plugins import needs_extra
from cairn.core.offers.encoding import Encoding
from cairn.core.records.format import RecordedMove
from cairn.core.spec import GameSpec, Setup
from cairn.envs.episodes import encoding_of

with needs_extra("openspiel"):
    import pyspiel


class CairnState(pyspiel.State):  # type: ignore[misc]
    """A game as it stood before the move, if any, that is waiting for its outcomes."""

    def __init__(self, kind: "CairnGame") -> None:
        super().__init__(kind)
        self.game: AnyGame | None = None
        """None until the set-up is dealt. Never changed, but replaced."""
        self._memories = (b"",) * kind.num_players()
        self._try(None, ())

    def _try(self, action: int | None, outcomes: tuple[int, ...]) -> None:
        try:
            game = self._after(action, outcomes)
        except MissingOutcomeError as missing:
            self._pending, self._bound = (action, outcomes), missing.bound
            return
        mover = self.game and self.game.to_move[0]
        self.game, self._pending, self._bound = game, (None, ()), 0
        self._memories = tuple(
            self._remembering(seat, memory, action if seat == mover else None)
            for seat, memory in enumerate(self._memories)
        )

    def _after(self, action: int | None, outcomes: tuple[int, ...]) -> AnyGame:
        if self.game is None or action is None:
            setup = self._codec.setup
            return setup.spec.game_class(setup, key_from(0), (outcomes, None))
        game, seat = self.game.copy(), self.game.to_move[0]
        move = str(self._codec.move(game, seat, action))
        game.play_recorded(RecordedMove(seat=seat, move=move, chance=outcomes))
        return game

    def _remembering(self, seat: int, memory: bytes, action: int | None) -> bytes:
        assert self.game is not None
        seen = self._codec.observe(self.game, seat).tobytes() + self.game.fingerprint(seat)
        return hashlib.sha256(memory + repr((seat, action)).encode() + seen).digest()[:16]

    @property
    def _codec(self) -> Encoding[Any]:
        codec: Encoding[Any] = self.get_game().codec
        return codec

    def current_player(self) -> int:
        if self._bound or self.game is None:
            return int(pyspiel.PlayerId.CHANCE)
        return (*self.game.to_move, int(pyspiel.PlayerId.TERMINAL))[0]

    def is_terminal(self) -> bool:
        return self.game is not None and self.game.is_over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(outcome, 1 / self._bound) for outcome in range(self._bound)]

    def _legal_actions(self, player: int) -> list[int]:
        return list(np.flatnonzero(self._codec.mask(self.game, player)).tolist())

    def _apply_action(self, action: int) -> None:
        if self.is_terminal():
            raise IllegalMoveError("the game is over")
        if not self._bound:
            self._try(action, ())
        elif 0 <= action < self._bound:
            self._try(self._pending[0], (*self._pending[1], action))
        else:
            raise IllegalMoveError(f"the outcomes here are 0 to {self._bound - 1}, not {action}")

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"outcome {action}"
        if player != self.current_player() or action not in self._legal_actions(player):
            return f"action {action}"
        return str(self._codec.move(self.game, player, action))

    def returns(self) -> list[float]:
        seats = range(len(self._memories))
        return [self._codec.payoff(self.game, s) if self.is_terminal() else 0.0 for s in seats]

    def resample_from_infostate(self, player: int, sampler: Any) -> "CairnState":
        """A state that the player cannot tell from this one. Its `history()` is this one's."""
        if self._bound or self.game is None:
            raise IllegalMoveError("a chance node cannot be resampled")
        world: CairnState = self.clone()
        world.game = self.game.resample(player, int(sampler() * 2**53))
        world._memories = tuple(
            memory if seat == player else world._remembering(seat, b"", None)
            for seat, memory in enumerate(self._memories)
        )
        return world

    def __str__(self) -> str:
        waiting = f"\nDrawn so far: {self._pending[1]}" if self._bound else ""
        if self.game is None:
            return f"Setting up{waiting}"
        return _drawing(Part(self.game, self.game.setup, self._memories)) + waiting


@lru_cache(maxsize=256)
def _drawing(game: Part[AnyGame]) -> str:
    """OpenSpiel prints a state to compare it, and drawing is slow."""
    return str(game.whole)


class _Observer:
    """What OpenSpiel asks a seat's observations of."""

    def __init__(self, codec: Encoding[Any], has_recall: bool) -> None:
        self._codec, self._has_recall = codec, has_recall
        self.tensor = None if has_recall else np.zeros(codec.observation_size, np.float32)
        self.dict = {} if has_recall else {"observation": self.tensor}

    def set_from(self, state: CairnState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._codec.observe(state.game, player) if state.game else 0

    def string_from(self, state: CairnState, player: int) -> str:
        if self._has_recall:
            return str(state._memories[player].hex())
        return state.game.view(player).to_json() if state.game else ""


class CairnGame(pyspiel.Game):  # type: ignore[misc]
    """One set-up of a game."""

    spec: ClassVar[GameSpec]

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        spec, parameters = self.spec, parameters or {}
        self.codec = codec = encoding_of(_setup(spec, **parameters))
        players = codec.setup.players
        is_duel = players == 2 and type(codec).payoff is Encoding.payoff
        facts = pyspiel.GameInfo(
            num_distinct_actions=codec.action_count,
            max_chance_outcomes=codec.most_outcomes,
            num_players=players,
            min_utility=codec.worst_payoff,
            max_utility=codec.best_payoff,
            utility_sum=0.0 if is_duel else None,
            max_game_length=codec.most_moves,
        )
        super().__init__(_type_of(spec, is_duel), facts, parameters)

    def new_initial_state(self) -> CairnState:
        return CairnState(self)

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> _Observer:
        own = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if parameters or (kind and (kind.private_info != own or not kind.public_info)):
            raise OptionError("the only observations are those of one seat, without parameters")
        return _Observer(self.codec, bool(kind and kind.perfect_recall))

    def __reduce__(self) -> tuple[Any, ...]:
        return _loaded, (self.get_type().short_name, self.get_parameters())


def _loaded(name: str, parameters: dict[str, Any]) -> Any:
    """For pickle, which imports this module to find it, and so registers the game."""
    return pyspiel.load_game(name, parameters)


def _parameters(spec: GameSpec) -> dict[str, Any]:
    """OpenSpiel's are numbers and words, typed by their defaults. 0 stands for None."""
    defaults = {name: field.default for name, field in spec.options.model_fields.items()}
    plain = {name: 0 if value is None else value for name, value in defaults.items()}
    return {"players": spec.default_players} | {
        name: value for name, value in plain.items() if isinstance(value, int | float | str)
    }


def _setup(spec: GameSpec, **parameters: Any) -> Setup[Any]:
    defaults = _parameters(spec)
    chosen = {name: value for name, value in parameters.items() if value != defaults[name]}
    return spec.setup(chosen.pop("players", None), chosen)


def _type_of(spec: GameSpec, is_zero_sum: bool = False) -> Any:
    kind = pyspiel.GameType
    return kind(
        short_name=f"cairn_{spec.name.replace('-', '_')}",
        long_name=f"{spec.title} (Cairn)",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM if is_zero_sum else kind.Utility.GENERAL_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=spec.players[-1],
        min_num_players=spec.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(spec),
    )


# A move that is not instant runs a simulation, whose result is no list of outcomes.
for _spec in map(games.find, games.names()):
    if _spec.encoding and _spec.instant_moves:
        # A class, as a function that only `pyspiel` holds would crash Python as it exits.
        _kind = type("CairnGame", (CairnGame,), {"spec": _spec, "__module__": __name__})
        pyspiel.register_game(_type_of(_spec), _kind)
