import numpy as np
import pytest

from glassreport.methods.proportionality import covariation


def measured(logs):
    closed = logs - np.log(np.exp(logs).sum(axis=1, keepdims=True))
    return covariation(closed - closed.mean(axis=0), len(logs) - 1)


def independent():
    return np.random.default_rng(0).normal(np.log([60, 30, 5, 2, 1, 1]), [0.3, 0.3, 0.1, 0.1, 0.2, 0.2], (400, 6))


def test_closure_alone_makes_no_pair():
    parts = np.exp(independent())
    assert np.corrcoef((parts / parts.sum(axis=1, keepdims=True)).T)[0, 1] < -0.9
    assert measured(independent()).p[np.triu_indices(6, 1)].min() > 0.01


def test_proportional_parts_are_found():
    logs = independent()
    logs[:, 4:] += np.random.default_rng(1).normal(0, 0.6, (400, 1))
    found = measured(logs)
    assert found.correlation[4, 5] == pytest.approx(0.36 / 0.41, abs=0.05)
    assert found.variation[4, 5] == pytest.approx(np.var(logs[:, 4] - logs[:, 5], ddof=1))


def test_a_link_between_the_divisors_is_not_passed_on():
    rng = np.random.default_rng(0)
    seesaw, drift = rng.normal(0, 0.1, (2, 400, 1))
    # The first two parts move oppositely. The other four are the steadiest, and drift together.
    logs = np.hstack([seesaw * [1, -1], np.tile(3 * drift, 4)]) + rng.normal(0, 0.02, (400, 6))
    assert covariation(logs - logs.mean(axis=0), 399).correlation[0, 1] <= 0
