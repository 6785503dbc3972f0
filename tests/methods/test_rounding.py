import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glassreport.methods.rounding import dither, rounding_step, rounding_steps


def test_dither_stays_within_each_columns_rounding():
    values = np.tile([[0.01, 70.1], [0.02, 69.0]], (200, 1))
    moved = np.abs(dither(values, rounding_steps(values), 1, np.random.default_rng(0))[0] - values)
    assert moved.max(axis=0) == pytest.approx([0.005, 0.05], rel=0.02)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.integers(0, 1000), st.sampled_from([0.1, 0.01, 0.0001]), st.sampled_from([1, 1.2912]), st.integers(0, 10))
def test_the_rounding_shows_through_finer_cells_and_a_conversion(seed, step, to_oxide, finer):
    exact = step * np.random.default_rng(seed).uniform(0.9, 2.4, 50)
    steps = np.where(np.arange(50) < finer, step / 10, step)
    values = np.round(exact / steps) * steps * to_oxide
    assert rounding_steps(values[:, None])[finer:, 0] == pytest.approx(step * to_oxide)


def test_values_that_crowd_round_a_round_number_were_not_rounded_to_it():
    values = np.repeat([0.09, 0.1, 0.11], [3, 30, 4])[:, None]
    assert rounding_steps(values) == pytest.approx(0.01)


@given(st.integers(0, 4), st.integers(0, 1000))
def test_the_rounding_step_is_found_even_after_conversion(places, seed):
    values = (np.random.default_rng(seed).integers(10, 25, 60) / 10**places).round(places)
    assert rounding_step(values) == pytest.approx(10.0**-places)
    assert rounding_step(values * 2.139337) == pytest.approx(2.139337 * 10.0**-places)


def test_a_few_values_far_apart_were_not_rounded_to_their_gaps():
    assert rounding_step(np.array([0.41, 1.37, np.nan, 2.93, -0.05, 0])) == pytest.approx(0.01)
    assert rounding_step(np.array([np.pi, np.e])) == rounding_step(np.array([np.nan])) == 0
