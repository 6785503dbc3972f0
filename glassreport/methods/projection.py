"""Principal components."""

from dataclasses import dataclass

import numpy as np

from glassreport.methods.univariate import divide


@dataclass(frozen=True)
class Projection:
    scores: np.ndarray  # (n, axes)
    loadings: np.ndarray  # (d, axes)
    explained: np.ndarray  # the share of variance on each axis


def principal_axes(values: np.ndarray, count: int) -> Projection:
    """The `count` directions of most variance in (n, d), each signed so that its largest loading is positive."""
    centred = values - values.mean(axis=0)
    variances, directions = np.linalg.eigh(centred.T @ centred)
    loadings = directions[:, ::-1][:, :count]
    loadings = loadings * np.sign(loadings[np.abs(loadings).argmax(axis=0), np.arange(count)])
    return Projection(centred @ loadings, loadings, divide(variances[::-1][:count].clip(0), variances.sum(), 0))


@dataclass(frozen=True)
class Scaling:
    """The means and spreads of one table's columns, to be applied to others too."""

    centre: np.ndarray
    spread: np.ndarray

    @classmethod
    def of(cls, values: np.ndarray) -> "Scaling":
        """Over the rows of (..., n, d), with n in the divisor. A constant column is only centred."""
        spread = values.std(axis=-2, keepdims=True)
        return cls(values.mean(axis=-2, keepdims=True), np.where(spread > 1e-12, spread, 1.0))

    def apply(self, values: np.ndarray) -> np.ndarray:
        return (values - self.centre) / self.spread


def standardise(values: np.ndarray) -> np.ndarray:
    """z-scores over the rows of (..., n, d), with n in the divisor. A constant column becomes 0."""
    return Scaling.of(values).apply(values)
