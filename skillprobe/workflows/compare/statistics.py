"""Agreement beyond chance, and rates, each with its 95% interval."""

import math
import random
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence

from skillprobe.model.comparison import Estimate

Ratings = tuple[Hashable, ...]
"""What each rater said of one subject."""
Table = Mapping[Ratings, int]
"""How many subjects were rated in each way."""

_RESAMPLES = 1000
_TAIL = 0.025
_Z = 1.959964
_DIGITS = 4


def observed_agreement(table: Table) -> float | None:
    """The share of pairs of ratings of one subject that are the same."""
    pairs = sum(subjects * math.comb(len(ratings), 2) for ratings, subjects in table.items())
    same = sum(
        subjects * math.comb(ratings.count(rating), 2)
        for ratings, subjects in table.items()
        for rating in set(ratings)
    )
    return same / pairs if pairs else None


def cohen_kappa(table: Table) -> float | None:
    """For two raters, each with its own marginal rates."""
    first, second = _shares(table, [0]), _shares(table, [1])
    return _beyond_chance(table, sum(share * second.get(rating, 0) for rating, share in first.items()))


def fleiss_kappa(table: Table) -> float | None:
    """For any number of raters, with pooled marginal rates."""
    raters = range(len(next(iter(table), ())))
    return _beyond_chance(table, sum(share**2 for share in _shares(table, raters).values()))


def bootstrap(statistic: Callable[[Table], float | None], subjects: Sequence[Ratings]) -> Estimate:
    """A percentile interval from resampling the subjects. The seed is fixed, so that it can be reproduced."""
    value = statistic(Counter(subjects))
    if value is None or len(subjects) < 2:
        return _estimate(len(subjects), value)
    draw = random.Random(0).choices
    resampled = (statistic(Counter(draw(subjects, k=len(subjects)))) for _ in range(_RESAMPLES))
    values = sorted(found for found in resampled if found is not None)
    cut = int(_TAIL * len(values))
    return _estimate(len(subjects), value, values[cut], values[-1 - cut])


def rate(hits: int, total: int) -> Estimate:
    """With Wilson's interval, since a bootstrap interval has zero width at 0% and 100%."""
    if not total:
        return _estimate(0, None)
    centre = (hits + _Z**2 / 2) / (total + _Z**2)
    margin = _Z * math.sqrt(hits * (total - hits) / total + _Z**2 / 4) / (total + _Z**2)
    return _estimate(total, hits / total, max(0.0, centre - margin), min(1.0, centre + margin))


def _shares(table: Table, raters: Sequence[int]) -> dict[Hashable, float]:
    counts: Counter[Hashable] = Counter()
    for ratings, subjects in table.items():
        for rater in raters:
            counts[ratings[rater]] += subjects
    return {rating: count / counts.total() for rating, count in counts.items()}


def _beyond_chance(table: Table, chance: float) -> float | None:
    """None if every rating is the same: chance then explains it all."""
    observed = observed_agreement(table)
    return None if observed is None or math.isclose(chance, 1) else (observed - chance) / (1 - chance)


def _estimate(skills: int, *figures: float | None) -> Estimate:
    # Adding zero turns a rounded -0.0 into 0.0.
    rounded = [None if figure is None else round(figure, _DIGITS) + 0.0 for figure in figures]
    return Estimate(skills=skills, **dict(zip(("value", "low", "high"), rounded, strict=False)))
