"""How well predictions match the truth. Classes are 0…k-1, and leading axes are independent runs."""

from dataclasses import dataclass

import numpy as np
import scipy

from glassreport.methods.codes import indicators, means_by
from glassreport.methods.contingency import cross_table
from glassreport.methods.univariate import CONFIDENCE, divide


@dataclass(frozen=True)
class Scores:
    accuracy: np.ndarray
    precision: np.ndarray
    recall: np.ndarray
    f1: np.ndarray


@dataclass(frozen=True)
class Skill:
    """Accuracy over independent units, beside that of always naming the commonest class."""

    units: int
    right: int
    low: float
    high: float
    guessing: float
    p: float

    @property
    def accuracy(self) -> float:
        return self.right / self.units


def confusion(truth: np.ndarray, called: np.ndarray, classes: int) -> np.ndarray:
    """Counts (..., true class, called class) from labels (..., n). A true label of -1 is padding."""
    return indicators(truth, classes).astype(int) @ indicators(called, classes).mT.astype(int)


def score(counts: np.ndarray, positive: int | None = None) -> Scores:
    """From confusion counts: for the `positive` class, or else the mean over classes. 0/0 counts as 0."""
    hits = np.diagonal(counts, axis1=-2, axis2=-1)
    true, called = counts.sum(axis=-1), counts.sum(axis=-2)
    by_class = divide(hits, called, 0), divide(hits, true, 0), divide(2 * hits, true + called, 0)
    summed = [one.mean(axis=-1) if positive is None else one[..., positive] for one in by_class]
    return Scores(hits.sum(axis=-1) / true.sum(axis=-1), *summed)


def typical_rows(truth: np.ndarray, called: np.ndarray, units: np.ndarray) -> np.ndarray:
    """One row from each unit: a right one only if most of its rows are right."""
    right = truth == called
    typical = right == (means_by(right, units) > 0.5)[units]
    return np.flatnonzero(typical)[np.unique(units[typical], return_index=True)[1]]


def skill(truth: np.ndarray, called: np.ndarray, units: np.ndarray, blocks: np.ndarray | None = None) -> Skill:
    """Each unit counts once, and a guesser knows its block. A Clopper–Pearson interval, and a binomial test."""
    rows = typical_rows(truth, called, units)
    truth, called, blocks = truth[rows], called[rows], np.zeros_like(rows) if blocks is None else blocks[rows]
    n, right = len(truth), int((truth == called).sum())
    guessing = float(cross_table(blocks, truth).max(axis=1).sum() / n)
    # scipy.stats.binomtest gives the same, but takes 0.5 s more to import, which is felt in every small run.
    tail = (1 - CONFIDENCE) / 2
    low = scipy.special.betaincinv(right, n - right + 1, tail) if right else 0.0
    high = scipy.special.betaincinv(right + 1, n - right, 1 - tail) if right < n else 1.0
    p = scipy.special.bdtrc(right - 1, n, guessing) if right else 1.0
    return Skill(n, right, float(low), float(high), guessing, float(p))
