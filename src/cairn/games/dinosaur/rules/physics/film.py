"""Turning a simulation's poses into the few keys that a page needs to show it."""

import base64

import numpy as np

from cairn.games.dinosaur.components.scene import Pose
from cairn.games.dinosaur.rules.physics.frames import Frames, Knock, Motion
from cairn.games.dinosaur.rules.physics.rock import Floats

MOST_KEYS = 1200
"""Which keeps any strike's frames under 30 KB of JSON."""
_TOLERANCE = 0.008
_MOST_KNOCKS = 24
_SOFTEST_KNOCK, _LOUDEST_KNOCK = 2.0, 16.0  # changes of velocity within one frame


class Film:
    """Poses at even intervals."""

    def __init__(self, first: dict[int, Pose], interval: float) -> None:
        self._interval = interval
        self._shots = [first]

    def add(self, poses: dict[int, Pose]) -> None:
        """The next frame. A body that is left out stays where it was."""
        self._shots.append(self._shots[-1] | poses)

    def frames(self, tim_hit_at: float | None) -> Frames:
        poses = np.array([list(shot.values()) for shot in self._shots])
        times = np.arange(len(poses)) * self._interval
        paths = {
            body: poses[:, column]
            for column, body in enumerate(self._shots[0])
            if np.abs(poses[:, column] - poses[0, column]).max() > _TOLERANCE
        }
        tolerance = _TOLERANCE
        while True:
            keys = {body: _key_frames(path, tolerance) for body, path in paths.items()}
            if sum(map(len, keys.values())) <= MOST_KEYS:
                break
            tolerance *= 2
        return Frames(
            duration=round(float(times[-1]), 3),
            motions=tuple(
                Motion(body=body, keys=_packed(np.column_stack([times, path])[keys[body]]))
                for body, path in paths.items()
            ),
            knocks=self._knocks(poses[:, :, :3]),
            tim_hit_at=None if tim_hit_at is None else round(tim_hit_at, 3),
        )

    def _knocks(self, positions: Floats) -> tuple[Knock, ...]:
        jolts = np.linalg.norm(np.diff(positions, 2, axis=0), axis=2).max(axis=1) / self._interval
        around = np.pad(jolts, 1)
        peaks = (jolts > _SOFTEST_KNOCK) & (jolts > around[:-2]) & (jolts >= around[2:])
        loudest = sorted(np.flatnonzero(peaks).tolist(), key=lambda frame: -jolts[frame])
        return tuple(
            Knock(
                time=round((frame + 1) * self._interval, 3),
                loudness=round(min(1.0, float(jolts[frame]) / _LOUDEST_KNOCK), 2),
            )
            for frame in sorted(loudest[:_MOST_KNOCKS])
        )


def _packed(keys: Floats) -> str:
    thousandths = np.clip(np.round(keys * 1000), -(2**15), 2**15 - 1)
    return base64.b64encode(thousandths.astype("<i2").tobytes()).decode()


def _key_frames(path: Floats, tolerance: float) -> list[int]:
    """The frames between which straight lines follow the path (Ramer, Douglas and Peucker)."""
    keys, spans = [0], [(0, len(path) - 1)]
    while spans:
        first, last = spans.pop()
        if last - first > 1:
            share = np.arange(last - first)[:, None] / (last - first)
            errors = np.abs(path[first] + share * (path[last] - path[first]) - path[first:last])
            worst = int(errors.argmax())
            if errors.flat[worst] > tolerance:
                middle = first + worst // path.shape[1]
                spans += [(middle, last), (first, middle)]
                continue
        keys.append(last)
    return keys
