"""Nearest neighbours by Euclidean distance."""

import numpy as np

CELLS_AT_ONCE = 400_000


def nearest(queries: np.ndarray, known: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """For each query, the positions and distances of its `count` nearest known rows, nearest first."""
    count = min(count, len(known))
    half_norms = (known**2).sum(axis=1) / 2
    blocks = np.array_split(queries, 1 + len(queries) * len(known) // CELLS_AT_ONCE)
    closest = [np.argpartition(half_norms - block @ known.T, count - 1, axis=1)[:, :count].copy() for block in blocks]
    positions = np.sort(np.vstack(closest), axis=1)
    distances = np.linalg.norm(queries[:, None, :] - known[positions], axis=2)
    order = distances.argsort(axis=1, kind="stable")
    return np.take_along_axis(positions, order, axis=1), np.take_along_axis(distances, order, axis=1)
