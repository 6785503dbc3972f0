import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import adjusted_rand_score, calinski_harabasz_score, davies_bouldin_score, silhouette_score

from glassreport.methods.clusters import adjusted_rand, kmeans, validity


@given(st.lists(st.tuples(st.integers(-1, 3), st.integers(0, 3)), min_size=2, max_size=40))
def test_adjusted_rand_matches_scikit_learn(pairs):
    first, second = np.array(pairs).T
    assert adjusted_rand(first, second) == pytest.approx(adjusted_rand_score(first, second))


def test_clusters_are_numbered_from_the_largest():
    values = np.array([[9.0], [0], [0.1], [5], [5.1], [5.2]])
    assert kmeans(values, 3, starts=5, seed=0).tolist() == [2, 1, 1, 0, 0, 0]


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(-4, 4), st.integers(-4, 4)), min_size=5, max_size=30))
def test_validity_matches_scikit_learn(rows):
    labels, values = np.array(rows)[:, 0], np.array(rows, dtype=float)[:, 1:]
    found = list(vars(validity(values, labels)).values())
    if len(set(labels)) == 1:
        assert np.isnan(found).all()
        return
    expected = [index(values, labels) for index in (silhouette_score, davies_bouldin_score, calinski_harabasz_score)]
    assert found == pytest.approx(expected, rel=1e-5, abs=1e-6)
