"""Turning a simulation's poses into the few keys that a page needs to show it."""

import base64
from itertools import chain, compress, pairwise

import numpy as np
from numpy.typing import NDArray

from cairn.games.dinosaur.components.scene import Pose
from cairn.games.dinosaur.rules.physics.frames import KEY_BYTES, Frames, Knock, Motion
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
        self._shots.append(poses)

    def frames(self, tim_hit_at: float | None) -> Frames:
        bodies, paths = self._paths()
        times = np.arange(len(self._shots)) * self._interval
        tolerance = _TOLERANCE
        while (keys := _key_frames(paths, tolerance)).sum() > MOST_KEYS:
            tolerance *= 2
        packed = _packed(np.vstack([times[keys.nonzero()[1]], paths[:, keys]]).T)
        ends = (KEY_BYTES * keys.sum(axis=1).cumsum()).tolist()
        return Frames(
            duration=round(float(times[-1]), 3),
            motions=tuple(
                Motion(body=body, keys=base64.b64encode(packed[start:end]).decode())
                for body, (start, end) in zip(bodies, pairwise([0, *ends]), strict=True)
            ),
            knocks=self._knocks(paths[:3]),
            tim_hit_at=None if tim_hit_at is None else round(tim_hit_at, 3),
        )

    def _paths(self) -> tuple[list[int], Floats]:
        """The bodies that moved, and their poses by part, body and frame."""
        shots = self._shots
        numbers = chain.from_iterable(chain.from_iterable(map(dict.values, shots)))
        poses = np.fromiter(numbers, float).reshape(-1, 7)
        whose = np.fromiter(chain.from_iterable(shots), int)
        when = np.arange(len(shots)).repeat([len(shot) for shot in shots])
        latest = np.zeros((whose.max() + 1, len(shots)), int)
        latest[whose, when] = np.arange(len(poses))
        paths = poses.T.take(np.maximum.accumulate(latest[list(shots[0])], axis=1), axis=1)
        moved = np.abs(paths - paths[:, :, :1]).max(axis=(0, 2)) > _TOLERANCE
        return list(compress(shots[0], moved)), paths.compress(moved, axis=1)

    def _knocks(self, positions: Floats) -> tuple[Knock, ...]:
        jolts = np.sqrt(np.square(np.diff(positions, 2)).sum(axis=0).max(axis=0, initial=0))
        jolts /= self._interval
        around = np.concatenate([[0], jolts, [0]])
        peaks = (jolts > _SOFTEST_KNOCK) & (jolts > around[:-2]) & (jolts >= around[2:])
        loudest = sorted(np.flatnonzero(peaks).tolist(), key=lambda frame: -jolts[frame])
        return tuple(
            Knock(
                time=round((frame + 1) * self._interval, 3),
                loudness=round(min(1.0, float(jolts[frame]) / _LOUDEST_KNOCK), 2),
            )
            for frame in sorted(loudest[:_MOST_KNOCKS])
        )


def _packed(keys: Floats) -> bytes:
    return np.rint(keys * 1000).clip(-(2**15), 2**15 - 1).astype("<i2").tobytes()


def _key_frames(paths: Floats, tolerance: float) -> NDArray[np.bool_]:
    """For each body, the frames between which straight lines follow its path.

    This is Ramer, Douglas and Peucker's method, splitting every span of every path in one go.
    """
    is_key = np.zeros(paths.shape[1:], bool)
    is_key[:, 0] = is_key[:, -1] = True
    marks, line = is_key.ravel(), paths.reshape(len(paths), -1)
    frames = np.arange(marks.size)
    while marks.size:
        keys = marks.nonzero()[0]
        span = marks.cumsum() - 1
        first, last = keys[span], keys.take(span + 1, mode="clip")
        start, share = line.take(first, axis=1), (frames - first) / np.maximum(last - first, 1)
        errors = np.abs(start + share * (line.take(last, axis=1) - start) - line).max(axis=0)
        splits = (errors > tolerance) & (errors == np.maximum.reduceat(errors, keys)[span])
        if not splits.any():
            break
        marks |= splits
    return is_key
