"""Labels as codes 0…k-1, and sums over them."""

import numpy as np


def codes_of(labels: np.ndarray) -> np.ndarray:
    """Labels as 0, 1, 2… in order of first appearance, so that their names cannot sway a seeded draw."""
    _, first, codes = np.unique(labels, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(first))[codes]


def means_by(values: np.ndarray, codes: np.ndarray) -> np.ndarray:
    """The mean row of each code 0…k-1: (n, d) → (k, d)."""
    sums = np.zeros((codes.max() + 1, *values.shape[1:]))
    np.add.at(sums, codes, values)
    return (sums.T / np.bincount(codes)).T


def indicators(codes: np.ndarray, count: int) -> np.ndarray:
    """From codes (..., n), which rows have each: (..., count, n)."""
    return codes[..., None, :] == np.arange(count)[:, None]
