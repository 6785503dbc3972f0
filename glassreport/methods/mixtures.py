"""Gaussian mixtures with full covariances, fitted from many starts at once.

Start s gives the fit of scikit-learn's `GaussianMixture(k, random_state=s)`. On 50 rows, that class spends nine
tenths of a fit on checks and dispatch, and a study makes thousands of fits.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from glassreport.methods.codes import indicators
from glassreport.methods.splits import in_batches

RIDGE = 1e-6
EM_TOLERANCE, EM_ROUNDS = 1e-3, 100
LLOYD_TOLERANCE, LLOYD_ROUNDS = 1e-4, 300
CELLS_AT_ONCE = 200_000
MOST_DRAWS = 256  # enough to seed 50 clusters


@dataclass(frozen=True)
class Gaussians:
    """Leading axes are independent mixtures."""

    weights: np.ndarray  # (..., k)
    means: np.ndarray  # (..., k, d)
    whitening: np.ndarray  # (..., k, d, d): triangular U, where U Uᵀ is the inverse covariance

    def log_joint(self, values: np.ndarray) -> np.ndarray:
        """ln(weight × density) of rows (..., n, d) under each Gaussian: (..., k, n)."""
        whitened = (values[..., None, :, :] - self.means[..., None, :]) @ self.whitening
        scale = np.log(self.weights) + np.log(np.diagonal(self.whitening, axis1=-2, axis2=-1)).sum(axis=-1)
        squares = np.einsum("...d,...d->...", whitened, whitened)
        return scale[..., None] - (squares + values.shape[-1] * np.log(2 * np.pi)) / 2

    def assign(self, values: np.ndarray) -> np.ndarray:
        """Each row's likeliest Gaussian: (..., n)."""
        return self.log_joint(values).argmax(axis=-2)


@dataclass(frozen=True)
class Fit:
    gaussians: Gaussians
    labels: np.ndarray
    bic: float


def parameter_count(k: int, d: int) -> int:
    """Free weights, means and covariances."""
    return k - 1 + k * d + k * d * (d + 1) // 2


def fit_mixtures(values: np.ndarray, k: int, starts: Sequence[int]) -> list[Fit]:
    """A mixture from each start, on one table (n, d) or on a table each (starts, n, d).

    BIC = parameters × ln n − 2 ln likelihood.
    """
    n, d = values.shape[-2:]
    tables = np.broadcast_to(values, (len(starts), n, d))
    fits: list[Fit] = []
    for batch in in_batches(len(starts), k * n * d, CELLS_AT_ONCE):
        labels = _lloyd(tables[batch], _seed_centres(tables[batch], k, starts[batch]))
        found, joint = _expectation_maximisation(tables[batch], indicators(labels, k).astype(float))
        bics = parameter_count(k, d) * np.log(n) - 2 * _responsibilities(joint)[1].sum(axis=-1)
        mixtures = map(Gaussians, found.weights, found.means, found.whitening)
        fits += map(Fit, mixtures, joint.argmax(axis=1), bics.tolist())
    return fits


@lru_cache(maxsize=1024)
def _draws(start: int) -> np.ndarray:
    return np.random.RandomState(start).random_sample(MOST_DRAWS)


def _squared_distances(tables: np.ndarray, centres: np.ndarray) -> np.ndarray:
    lengths = [np.einsum("...d,...d->...", rows, rows) for rows in (centres, tables)]
    return (lengths[0][..., None] - 2 * centres @ tables.mT + lengths[1][:, None]).clip(0)


def _seed_centres(tables: np.ndarray, k: int, starts: Sequence[int]) -> np.ndarray:
    """Greedy k-means++: each centre is the best of a few rows, drawn by squared distance from those chosen."""
    draws, each, n = np.array([_draws(start) for start in starts]), np.arange(len(tables)), tables.shape[1]
    trials = 2 + int(np.log(k))
    centres = [tables[each, (draws[:, 0] * n).astype(int)]]
    closest = _squared_distances(tables, centres[0][:, None])
    for used in range(1, 1 + (k - 1) * trials, trials):
        running = closest.cumsum(axis=-1)
        drawn = (running < draws[:, used : used + trials, None] * running[..., -1:]).sum(axis=-1)
        candidates = tables[each[:, None], drawn]
        outcomes = np.minimum(closest, _squared_distances(tables, candidates))
        best = outcomes.sum(axis=-1).argmin(axis=-1)
        centres.append(candidates[each, best])
        closest = outcomes[each, best, None]
    return np.stack(centres, axis=1)


def _lloyd(tables: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """k-means labels (starts, n). A centre that loses all its rows stays where it is."""
    tolerance, moving = LLOYD_TOLERANCE * tables.var(axis=1).mean(axis=-1), np.arange(len(tables))
    for _ in range(LLOYD_ROUNDS):
        rows, old = tables[moving], centres[moving]
        members = indicators(_squared_distances(rows, old).argmin(axis=1), centres.shape[1]).astype(float)
        sizes = members.sum(axis=-1, keepdims=True)
        centres[moving] = np.where(sizes > 0, members @ rows / sizes.clip(1), old)
        moving = moving[np.square(centres[moving] - old).sum(axis=(1, 2)) > tolerance[moving]]
        if not len(moving):
            break
    return _squared_distances(tables, centres).argmin(axis=1)


def _expectation_maximisation(tables: np.ndarray, shares: np.ndarray) -> tuple[Gaussians, np.ndarray]:
    """The mixtures, and their `log_joint`. Each stops once its mean log-likelihood has settled."""
    found = _estimate(tables, shares)
    joint = found.log_joint(tables)
    moving, before = np.arange(len(tables)), np.full(len(tables), -np.inf)
    for _ in range(EM_ROUNDS):
        rows = tables[moving]
        shares, likelihoods = _responsibilities(joint[moving])
        better = _estimate(rows, shares)
        found.weights[moving], found.means[moving], found.whitening[moving] = vars(better).values()
        joint[moving] = better.log_joint(rows)
        now = likelihoods.mean(axis=-1)
        unsettled = np.abs(now - before) >= EM_TOLERANCE
        moving, before = moving[unsettled], now[unsettled]
        if not len(moving):
            break
    return found, joint


def _responsibilities(joint: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each Gaussian's share of each row (starts, k, n), and each row's log-likelihood (starts, n)."""
    top = joint.max(axis=1, keepdims=True)
    odds = np.exp((joint - top).clip(-300))  # smaller ones underflow, which is slow and changes nothing
    total = odds.sum(axis=1, keepdims=True)
    return odds / total, (top + np.log(total))[:, 0]


def _estimate(tables: np.ndarray, shares: np.ndarray) -> Gaussians:
    sizes = shares.sum(axis=-1, keepdims=True) + 10 * np.finfo(float).eps
    means = shares @ tables / sizes
    gaps = tables[:, None] - means[:, :, None]
    covariances = (gaps * (shares / sizes)[..., None]).mT @ gaps + RIDGE * np.eye(tables.shape[-1])
    return Gaussians(sizes[..., 0] / tables.shape[1], means, _invert_lower(np.linalg.cholesky(covariances)).mT)


def _invert_lower(lower: np.ndarray) -> np.ndarray:
    """By forward substitution on the whole stack: numpy's general inverse takes several times as long."""
    inverse = np.zeros_like(lower)
    for row in range(lower.shape[-1]):
        inverse[..., row, :row] = -np.einsum("...i,...ij->...j", lower[..., row, :row], inverse[..., :row, :row])
        inverse[..., row, row] = 1
        inverse[..., row, :] /= lower[..., row, row, None]
    return inverse
