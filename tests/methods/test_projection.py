import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.decomposition import PCA

from glassreport.methods.projection import principal_axes


@given(st.integers(0, 1000))
def test_the_principal_plane_matches_scikit_learn(seed):
    values = np.random.default_rng(seed).normal(3, [1, 2, 3, 4], (20, 4))
    ours, theirs = principal_axes(values, 2), PCA(2).fit(values)
    assert ours.scores == pytest.approx(theirs.transform(values))
    assert ours.explained == pytest.approx(theirs.explained_variance_ratio_)
