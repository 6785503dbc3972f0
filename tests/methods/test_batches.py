import numpy as np
import pytest

from glassreport.methods.batches import ALONE, Fingerprints, find_batches
from glassreport.methods.precision import pooled_variance


@pytest.mark.parametrize("dimensions", [3, 5, 7])
def test_the_closest_of_unrelated_objects_seldom_looks_like_more_than_chance(dimensions):
    rng = np.random.default_rng(0)
    errors, exact = np.full((40, 10), 0.5**2), np.zeros((40, 10))

    def has_batch():
        logs = rng.normal(size=(40, dimensions)) @ rng.normal(size=(dimensions, 10))
        found = find_batches(Fingerprints(logs, errors, exact, exact > 0, np.full(10, True)), 0.04)
        return found.pairs, (found.batches != ALONE).any()

    pairs, claimed = np.array([has_batch() for _ in range(200)]).T
    assert pairs.any() and claimed.mean() <= 0.05


def test_pooling_leaves_out_a_wild_set():
    assert pooled_variance(np.array([1.0, 2.0, 4.0, 900.0]), np.array([2, 1, 1, 2])) == (2.0, 4.0)
