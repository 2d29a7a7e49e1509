"""Each expected value is worked out by hand from the statistic's definition."""

import math

import pytest

from skillprobe.workflows.compare.statistics import bootstrap, cohen_kappa, fleiss_kappa, rate

# Same in 35 of 50; by chance 0.5 × 0.6 + 0.5 × 0.4 apart, and 0.55² + 0.45² pooled.
TWO = {("y", "y"): 20, ("y", "n"): 5, ("n", "y"): 10, ("n", "n"): 15}


def test_cohen_keeps_the_raters_apart_and_fleiss_pools_them():
    assert cohen_kappa(TWO) == pytest.approx(0.4)
    assert fleiss_kappa(TWO) == pytest.approx((0.7 - 0.505) / 0.495)


def test_fleiss_for_three_raters():
    # 7 of 12 pairs are the same, and the shares are 6, 5 and 1 in 12.
    table = {("a", "a", "a"): 1, ("b", "b", "b"): 1, ("a", "a", "b"): 1, ("a", "b", "c"): 1}
    assert fleiss_kappa(table) == pytest.approx((7 / 12 - 62 / 144) / (1 - 62 / 144))


@pytest.mark.parametrize("kappa", [cohen_kappa, fleiss_kappa])
@pytest.mark.parametrize("subjects", [[], [("a", "a")] * 9])
def test_kappa_is_undefined_without_variety(kappa, subjects):
    estimate = bootstrap(kappa, subjects)
    assert (estimate.value, estimate.low, estimate.skills) == (None, None, len(subjects))


def test_the_bootstrap_agrees_with_the_large_sample_interval_and_repeats():
    subjects = [ratings for ratings, count in TWO.items() for _ in range(10 * count)]
    estimate, margin = bootstrap(cohen_kappa, subjects), 1.96 * math.sqrt(0.7 * 0.3 / 500) / 0.5
    assert (estimate.low, estimate.high) == pytest.approx((0.4 - margin, 0.4 + margin), abs=0.015)
    assert estimate == bootstrap(cohen_kappa, subjects)


def test_a_rate_of_zero_still_has_an_interval():
    none = rate(0, 10)
    assert (none.value, none.low, none.high) == (0, 0, pytest.approx(3.8415 / 13.8415, abs=1e-4))
    assert rate(0, 0).value is None
