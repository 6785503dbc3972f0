import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.stats import gmean

from glassreport.methods.codes import codes_of, means_by
from glassreport.methods.composition import close, clr, clr_inverse, replace_multiplicatively

PARTS = arrays(float, (4, 5), elements=st.floats(1e-4, 100))


@given(PARTS, st.floats(1e-3, 1e4))
def test_clr_is_the_log_over_the_geometric_mean_in_any_unit(parts, unit):
    assert clr(parts * unit) == pytest.approx(np.log(parts / gmean(parts, axis=1, keepdims=True)), abs=1e-9)


@given(PARTS)
def test_clr_is_undone_by_its_inverse(parts):
    assert clr_inverse(clr(parts)) == pytest.approx(100 * parts / parts.sum(axis=1, keepdims=True))


@given(arrays(float, (3, 4), elements=st.floats(1, 100)))
def test_multiplicative_replacement_keeps_totals_and_ratios(parts):
    missing = np.arange(4) == np.array([[2], [3], [9]])
    replaced = replace_multiplicatively(np.where(missing, np.nan, parts), missing, np.full(4, 0.1))
    assert replaced.sum(axis=1) == pytest.approx((parts * ~missing).sum(axis=1))
    assert replaced[:, 0] / replaced[:, 1] == pytest.approx(parts[:, 0] / parts[:, 1])


def test_multiplicative_replacement_matches_nexus(shared):
    reference = json.loads((shared / "data/references/multiplicative_replacement.json").read_text())
    parts = close(np.array(reference["input"]), 1.0)
    replaced = replace_multiplicatively(parts, parts == 0, np.array(reference["dl"]) * reference["frac"])
    assert replaced == pytest.approx(np.array(reference["expected"]), abs=1e-12)


def test_means_follow_the_order_of_first_appearance():
    codes = codes_of(np.array(["z", "a", "z", "m"]))
    assert means_by(np.array([[1.0], [5], [3], [7]]), codes).ravel().tolist() == [2, 5, 7]
