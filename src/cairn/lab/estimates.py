"""Means with 95% intervals, kept in constant memory.

Readings from one deal share its dice and shuffles, so they are not independent. Each deal therefore
counts as one sample of (sum of readings, number of readings), and a mean is the ratio of the two
totals, with its variance by the delta method.
"""

import math
from collections.abc import Sequence
from typing import Self

from pydantic import BaseModel

from cairn.core.values import Value

_Z = 1.959964
_FEWEST_DEALS = 3


class Estimate(Value):
    """A mean and its 95% interval. Fewer than three deals give no interval."""

    mean: float
    low: float | None
    high: float | None

    def shown(self, spec: str) -> str:
        """As "61.0% (55.2% to 66.5%)", given a format such as ".1%"."""
        if self.low is None or self.high is None:
            return format(self.mean, spec)
        return f"{self.mean:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


class Moments(BaseModel):
    """Running totals of one measure. Variant v has its sum at 2v and its count at 2v + 1."""

    deals: int = 0
    totals: list[float]
    products: list[list[float]]

    @classmethod
    def empty(cls, variants: int) -> Self:
        size = 2 * variants
        return cls(totals=[0.0] * size, products=[[0.0] * size for _ in range(size)])

    def add(self, sample: Sequence[float]) -> None:
        """Takes in one deal."""
        self.deals += 1
        for index, value in enumerate(sample):
            self.totals[index] += value
            row = self.products[index]
            for column, other in enumerate(sample):
                row[column] += value * other

    def per_deal(self, deals: int) -> Self:
        """These sums with a count of one for every deal, those without a reading included."""
        counts = range(1, len(self.totals), 2)
        filled = self.model_copy(update={"deals": deals}, deep=True)
        for count in counts:
            filled.totals[count] = deals
        for count in counts:
            for other, total in enumerate(filled.totals):
                filled.products[count][other] = filled.products[other][count] = total
        return filled

    def has(self, variant: int) -> bool:
        return self.totals[2 * variant + 1] > 0

    def mean(self, variant: int = 0) -> float:
        return self.totals[2 * variant] / self.totals[2 * variant + 1]

    def variance(self, signs: Sequence[int]) -> float:
        """The variance of a signed sum of the variants' means; (-1, 1) is a paired difference."""
        weights = [0.0] * len(self.totals)
        for variant, sign in enumerate(signs):
            if sign:
                weights[2 * variant] = sign / self.totals[2 * variant + 1]
                weights[2 * variant + 1] = -weights[2 * variant] * self.mean(variant)
        squares = sum(
            left * right * product
            for left, row in zip(weights, self.products, strict=True)
            for right, product in zip(weights, row, strict=True)
        )
        return max(squares, 0.0) * self.deals / max(self.deals - 1, 1)

    def estimate(self, variant: int = 0, *, share: bool = False) -> Estimate:
        """One variant's mean. A share gets Wilson's interval, which stays honest at 0 and 1."""
        mean, variance = self.mean(variant), self.variance([0] * variant + [1])
        if not share or self.deals < _FEWEST_DEALS or not 0 <= mean <= 1:
            return around(mean, variance, self.deals)
        samples = min(self.deals, self.totals[2 * variant + 1])
        spread, square = mean * (1 - mean), _student_quantile(self.deals - 1) ** 2
        # How far the deals vary, beside deals that are wholly won or lost. Near 0 and 1 they tell
        # little, so it leans to 1 there, and one more win never lowers an end of the interval.
        dispersion = (samples**2 * variance + square) / (samples * spread + square)
        pull = square * dispersion / samples
        centre = (mean + pull / 2) / (1 + pull)
        margin = math.sqrt(pull * spread + pull**2 / 4) / (1 + pull)
        low, high = max(centre - margin, 0), min(centre + margin, 1)
        return Estimate(mean=mean, low=min(low, mean), high=max(high, mean))

    def difference(self) -> Estimate:
        """The second variant's mean minus the first's, deal by deal."""
        return around(self.mean(1) - self.mean(0), self.variance((-1, 1)), self.deals)


def around(mean: float, variance: float, deals: int) -> Estimate:
    """Student's interval."""
    if deals < _FEWEST_DEALS:
        return Estimate(mean=mean, low=None, high=None)
    margin = _student_quantile(deals - 1) * math.sqrt(variance)
    return Estimate(mean=mean, low=mean - margin, high=mean + margin)


def in_step(shares: Sequence[Estimate]) -> list[Estimate]:
    """Shares of equally many games, widened until a larger one has no lower ends."""
    ends = [(s.mean, s.low, s.high) for s in shares if s.low is not None and s.high is not None]
    return [
        Estimate(
            mean=share.mean,
            low=min((low for mean, low, _ in ends if mean >= share.mean - 1e-9), default=None),
            high=max((high for mean, _, high in ends if mean <= share.mean + 1e-9), default=None),
        )
        for share in shares
    ]


def _student_quantile(freedom: int) -> float:
    """Student's 97.5% point by Fisher's expansion (within 1% from 2 on): the arena has no SciPy."""
    terms = (_Z, 2.372272, 2.822499, 2.555850, 1.589534)
    return sum(term / freedom**power for power, term in enumerate(terms))
