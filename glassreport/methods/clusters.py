"""k-means, and measures of a partition. Labels are 0…k-1.

The measures are written out, and tested against scikit-learn's: it takes each worker a second to import, and most steps
that want them need nothing else of it.
"""

from dataclasses import dataclass

import numpy as np
import scipy
from threadpoolctl import threadpool_limits

from glassreport.methods.codes import means_by
from glassreport.methods.contingency import cross_table
from glassreport.methods.neighbours import CELLS_AT_ONCE
from glassreport.methods.splits import in_batches
from glassreport.methods.univariate import divide


@dataclass(frozen=True)
class Validity:
    silhouette: float
    davies_bouldin: float
    calinski_harabasz: float


def kmeans(values: np.ndarray, k: int, starts: int, seed: int) -> np.ndarray:
    """The best of many starts, with clusters numbered from the largest."""
    from sklearn.cluster import KMeans

    with threadpool_limits(1):  # scikit-learn's thread pool may have been loaded only now
        return by_size(KMeans(k, n_init=starts, random_state=seed).fit_predict(values))


def by_size(labels: np.ndarray) -> np.ndarray:
    """The same partition, numbered from the largest cluster, with ties in order of appearance."""
    _, first, codes, sizes = np.unique(labels, return_index=True, return_inverse=True, return_counts=True)
    return np.argsort(np.lexsort((first, -sizes)))[codes]


def validity(values: np.ndarray, labels: np.ndarray) -> Validity:
    """The three usual indices; NaN where there is one cluster, or a cluster a row."""
    labels = by_size(labels)
    n, k = len(labels), labels.max() + 1
    if not 1 < k < n:
        return Validity(np.nan, np.nan, np.nan)
    centres = means_by(values, labels)
    from_centre = np.linalg.norm(values - centres[labels], axis=1)
    spreads, apart = means_by(from_centre, labels), np.linalg.norm(centres[:, None] - centres, axis=2)
    davies_bouldin = divide(spreads[:, None] + spreads, apart, 0).max(axis=1).mean()
    between, within = np.square(centres[labels] - values.mean(axis=0)).sum(), np.square(from_centre).sum()
    calinski_harabasz = between * (n - k) / (within * (k - 1)) if within else 1.0
    return Validity(_silhouette(values, labels), float(davies_bouldin), float(calinski_harabasz))


def _silhouette(values: np.ndarray, labels: np.ndarray) -> float:
    """The mean of (b − a) / max(a, b), for a row's mean distances to its own cluster and to the nearest other."""
    members = labels[:, None] == np.arange(labels.max() + 1)
    batches = in_batches(len(values), len(values), CELLS_AT_ONCE)
    sums = np.vstack([scipy.spatial.distance.cdist(values[batch], values) @ members for batch in batches])
    mean_distances = divide(sums, members.sum(axis=0) - members)  # NaN for a row alone in its cluster, which scores 0
    own, other = mean_distances[members], np.where(members, np.inf, mean_distances).min(axis=1)
    return float(np.nan_to_num(divide(other - own, np.maximum(own, other))).mean())


def adjusted_rand(first: np.ndarray, second: np.ndarray) -> float:
    """Agreement of two partitions: 1 if they are the same, and about 0 if unrelated."""
    counts = cross_table(first, second).astype(float)
    margins = counts, counts.sum(axis=1), counts.sum(axis=0), counts.sum()
    both, rows, columns, pairs = (np.sum(n * (n - 1)) for n in margins)
    chance = rows * columns / max(pairs, 1)
    best = (rows + columns) / 2
    return 1.0 if best == chance else float((both - chance) / (best - chance))
