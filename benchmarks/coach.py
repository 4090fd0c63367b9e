"""Whether the coach's numbers are true, on seeds that nothing was trained or tuned on.

`reviews` and `calibration` play games of each level, and add a line for each to a file, so a run
can be stopped and taken further. `report` sums files up with 95% intervals, and can draw the chart.
"""

import argparse
import json
import random
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean, median, stdev
from typing import Any

import cairn
from cairn import coach
from cairn.coach.hints import appraise, outcomes_of
from cairn.core.game import AnyGame
from cairn.core.offers.advice import win_share
from cairn.core.offers.bots import LEVELS, seed_from

FIRST_SEED = 13_000_000
Row = dict[str, Any]


def played(asked: argparse.Namespace, level: str, seed: int) -> AnyGame:
    game = cairn.new(asked.game, players=asked.players, seed=seed, **asked.options)
    bot = cairn.bot(level, seed=seed)
    while not game.is_over:
        game.play(game.to_move[0], bot.choose(game, game.to_move[0]))
    return game


def reviews(game: AnyGame, seed: int, asked: argparse.Namespace) -> Row:
    started, judged_at = time.process_time(), []
    review = coach.review(game, on_decision=lambda *_: judged_at.append(time.process_time()))
    verdicts = [made.verdict for part in review.seats for made in part.decisions]
    # One seat's luck is another's bad luck, so a mean over all seats would be 0 in any case.
    part = review.seats[seed % len(review.seats)]
    return {
        "unit": review.unit,
        "luck": part.luck,
        "error": fmean(each.error for each in review.seats),
        "accuracy": fmean(each.accuracy for each in review.seats),
        "decisions": len(verdicts),
        "mistakes": verdicts.count("mistake") + verdicts.count("blunder"),
        "first": judged_at[0] - started,
        "whole": time.process_time() - started,
    }


def some_position(game: AnyGame, seed: int, among: int) -> AnyGame:
    """Of so many random ones, that whose chance is nearest to a random one: most are 0 or 1."""
    picker = random.Random(seed)
    steps = {picker.randrange(game.moves_played) for _ in range(among)}
    if len(steps) == 1:
        return game.at(*steps)
    wanted = picker.random()
    positions = (each for each in game.positions() if each.moves_played in steps)
    return min(positions, key=lambda each: abs(appraise(each, each.to_move[0]) - wanted))


def calibration(game: AnyGame, seed: int, asked: argparse.Namespace) -> Row:
    """One position of the game, which the master plays out in every seat.

    Luck averages 0 whatever the coach's errors are, so the result without it has the same mean
    and a far narrower interval. Both are kept.
    """
    position = some_position(game, seed, asked.among)
    seat = position.to_move[0]
    world, master = position.resample(seat, seed), cairn.bot("master", seed=seed)
    hint, luck = coach.hint(world, seat), 0.0

    def worth(later: AnyGame) -> float:
        is_decided = later.is_over and hint.unit == "chance"
        return win_share(later.winners, seat) if is_decided else appraise(later, seat)

    while not world.is_over:
        mover, before = world.to_move[0], world.copy()
        move = master.choose(world, mover)
        world.play(mover, move)
        if world.was_surprise(-1) and (outcomes := outcomes_of(before, mover, move)):
            luck += worth(world) - fmean(map(worth, outcomes))
    return {"unit": hint.unit, "value": hint.moves[0].value, "result": worth(world), "luck": luck}


def measure(asked: argparse.Namespace) -> None:
    options = "".join(f", {name}={value}" for name, value in asked.options.items())
    title = f"{asked.game}, {asked.players} playing{options}"
    known = {(row["measure"], row["title"], row["level"], row["n"]) for row in read([asked.file])}
    coach.review(cairn.new(asked.game, players=asked.players, **asked.options))  # loads the code
    for number in range(asked.skip, asked.skip + asked.games):
        for level in asked.levels:
            if (asked.measure, title, level, number) not in known:
                seed = seed_from(FIRST_SEED, LEVELS.index(level), asked.players, number)
                row = MEASURES[asked.measure](played(asked, level, seed), seed, asked)
                row |= {"measure": asked.measure, "title": title, "level": level, "n": number}
                with asked.file.open("a") as file:
                    print(json.dumps(row), file=file)


def read(files: Iterable[Path]) -> list[Row]:
    texts = (file.read_text() for file in files if file.exists())
    return [json.loads(line) for text in texts for line in text.splitlines()]


def interval(values: Iterable[float], unit: str = "points") -> tuple[float, float]:
    """Mean and margin, in points of score or of winning chance."""
    scaled = [value * (100 if unit == "chance" else 1) for value in values]
    return fmean(scaled), 1.96 * stdev(scaled) / len(scaled) ** 0.5 if scaled[1:] else float("nan")


def groups_of(rows: list[Row], count: int) -> Iterator[list[Row]]:
    """Chances in equal ranges, and points in equal shares of the positions."""
    groups = defaultdict(list)
    for place, row in enumerate(sorted(rows, key=lambda row: row["value"])):
        share = row["value"] if row["unit"] == "chance" else place / len(rows)
        groups[min(int(share * count), count - 1)].append(row)
    return iter(groups.values())


def report_reviews(rows: list[Row]) -> None:
    for level in LEVELS:
        if own := [row for row in rows if row["level"] == level]:
            unit = own[0]["unit"]
            luck, error = (interval((row[key] for row in own), unit) for key in ("luck", "error"))
            accuracy = interval(row["accuracy"] for row in own)
            mistakes = sum(row["mistakes"] for row in own) / sum(row["decisions"] for row in own)
            print(
                f"  {level:8}{len(own):4} games  luck {luck[0]:+.1f} ± {luck[1]:.1f}  "
                f"error {error[0]:+.1f} ± {error[1]:.1f}  "
                f"accuracy {accuracy[0]:.0f} ± {accuracy[1]:.0f}  mistakes {mistakes:.1%}"
            )
    for key in ("first", "whole"):
        seconds = [row[key] for row in rows]
        print(f"  {key}: median {median(seconds):.1f} s of CPU, longest {max(seconds):.1f} s")


def report_calibration(rows: list[Row], count: int) -> list[tuple[float, float, float]]:
    points = []
    for group in groups_of(rows, count):
        unit = group[0]["unit"]
        value, _ = interval((row["value"] for row in group), unit)
        plain = interval((row["result"] - row["value"] for row in group), unit)
        gap = interval((row["result"] - row["luck"] - row["value"] for row in group), unit)
        print(
            f"  {len(group):4} positions at {value:5.1f}: played out {plain[0]:+.1f} ± "
            f"{plain[1]:.1f}, and without luck {gap[0]:+.1f} ± {gap[1]:.1f}"
        )
        points.append((value, *gap))
    return points


def report(asked: argparse.Namespace) -> None:
    runs, curves = defaultdict(list), defaultdict(dict)
    for row in read(asked.files):
        runs[row["title"], row["measure"]].append(row)
    for (title, kind), rows in sorted(runs.items()):
        print(f"{title}: {kind}")
        if kind == "reviews":
            report_reviews(rows)
        else:
            game, _, setting = title.partition(", ")
            # The dinosaur's playouts are dear.
            curves[game][setting] = report_calibration(rows, 3 if game == "dinosaur" else 5)
    if asked.chart:
        draw(curves, asked.chart)


def draw(curves: dict[str, dict[str, list[tuple[float, float, float]]]], file: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(4 * len(curves), 3.6), layout="constrained")
    for axes, (game, settings) in zip(
        figure.subplots(1, len(curves), squeeze=False)[0], curves.items(), strict=True
    ):
        axes.axhline(0, color="grey", linewidth=1)
        for setting, points in settings.items():
            axes.errorbar(*zip(*points, strict=True), fmt="o-", capsize=3, label=setting)
        axes.set(title=cairn.games.find(game).title, xlabel="the coach's value")
        axes.set_ylabel("played out, minus that value")
        axes.legend(fontsize="x-small")
    figure.savefig(file, dpi=110)


MEASURES = {"reviews": reviews, "calibration": calibration}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="measure", required=True)
    for name in MEASURES:
        command = commands.add_parser(name)
        command.add_argument("game")
        command.add_argument("file", type=Path)
        command.add_argument("--players", type=int, default=2)
        command.add_argument("--games", type=int, default=100, help="of each level")
        command.add_argument("--skip", type=int, default=0, help="leaves out the first games")
        command.add_argument("--levels", nargs="+", default=LEVELS[name == "calibration" :])
        command.add_argument("--options", type=json.loads, default={}, help='as {"uses": 4}')
        command.set_defaults(run=measure)
        if name == "calibration":
            command.add_argument("--among", type=int, default=1, help="spreads chances evenly")
    command = commands.add_parser("report")
    command.add_argument("files", type=Path, nargs="+")
    command.add_argument("--chart", type=Path)
    command.set_defaults(run=report)
    asked = parser.parse_args()
    asked.run(asked)


if __name__ == "__main__":
    main()
