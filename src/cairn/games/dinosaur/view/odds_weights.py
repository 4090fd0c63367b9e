"""Written by benchmarks/dinosaur_odds.py."""

# What each feature adds to the log-odds against "nothing" of: one, several, tim_hit, toppled.
WEIGHTS: dict[str, tuple[float, float, float, float]] = {
    "always": (3.65, -0.26, -1.44, -7.82),
    "crosswise": (-0.62, 0.03, -0.54, 1.15),
    "train_of_two": (-1.22, -0.11, -0.8, -0.94),
    "longer_train": (-0.81, 0.45, -0.05, 0.18),
    "distance": (-0.37, 0.47, 0.04, 0.42),
    "loaded": (0.73, 0.52, 0.4, 0.03),
    "load": (-3.12, 0.19, 0.13, -0.08),
    "height": (-0.46, -1.11, 0.27, 0.55),
    "bottom_layer": (-1.56, -1.06, -2.23, -0.27),
    "into_dinosaur": (-1.22, -0.23, -2.34, -2.43),
    "into_dinosaur_high": (-1.13, 0.62, 0.63, 4.36),
    "into_dinosaur_unpropped": (2.35, 0.58, -3.75, 1.46),
    "lean": (-0.83, -0.18, -1.08, 2.84),
    "lean_this_way": (-2.54, -2.76, -1.21, -0.25),
    "this_row_thin": (1.47, -0.19, 1.89, 7.7),
    "other_row_thin": (0.42, -0.01, 0.66, 4.48),
    "tim_in_line": (-1.78, -3.22, 4.84, -0.26),
    "snag": (-6.22, -2.82, -5.2, -0.98),
    "tool_width": (-1.16, -0.15, -0.5, -0.73),
    "shake": (0.72, 0.73, -0.66, 4.61),
    "too_weak": (-4.98, -6.61, -5.94, -2.48),
    "too_strong": (2.2, 3.73, 2.9, 3.66),
    "too_strong_for_train": (-1.24, 3.57, 2.03, 1.31),
    "speed_into_dinosaur": (-1.01, -1.62, 0.69, 1.74),
}

# By layer, how often each of `odds.faces_along` is on top after a boulder has fallen alone.
LANDINGS: dict[int, tuple[float, ...]] = {
    1: (0.01, 0.84, 0.1, 0.01, 0.01, 0.01),
    2: (0.01, 0.44, 0.36, 0.04, 0.06, 0.08),
    3: (0.03, 0.31, 0.26, 0.26, 0.07, 0.07),
    4: (0.07, 0.23, 0.29, 0.28, 0.06, 0.06),
}
