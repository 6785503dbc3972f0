"""Nearest neighbours by Euclidean distance."""

import numpy as np

from glassreport.methods.splits import in_batches

CELLS_AT_ONCE = 400_000


def neighbours(
    queries: np.ndarray, known: np.ndarray, count: int, units: tuple[np.ndarray, np.ndarray] | None = None
) -> np.ndarray:
    """For each query, the positions of its `count` nearest known rows, in no order.

    With the `units` of the queries and of the known rows, those of a query's own unit are passed over.
    """
    half_norms, found = np.square(known).sum(axis=1) / 2, np.empty((len(queries), count), dtype=np.intp)
    for batch in in_batches(len(queries), len(known), CELLS_AT_ONCE):
        remoteness = half_norms - queries[batch] @ known.T  # in the order of the distances
        if units:
            remoteness[units[0][batch, None] == units[1]] = np.inf
        found[batch] = np.argpartition(remoteness, count - 1, axis=1)[:, :count]
    return found


def nearest(queries: np.ndarray, known: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """For each query, the positions and distances of its `count` nearest known rows, nearest first."""
    positions = np.sort(neighbours(queries, known, min(count, len(known))), axis=1)
    distances = np.linalg.norm(queries[:, None, :] - known[positions], axis=2)
    order = distances.argsort(axis=1, kind="stable")
    return np.take_along_axis(positions, order, axis=1), np.take_along_axis(distances, order, axis=1)
