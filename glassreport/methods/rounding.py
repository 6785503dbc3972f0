"""The step to which values were rounded, and what that hides."""

import numpy as np

FINEST_PLACES = 9
DECIMAL_STEPS = 10.0 ** -np.arange(FINEST_PLACES - 1)
ODD_SHARE = 0.1  # of a column's values, which may have been typed with another decimal
FEWEST_HEAPED, HEAPED_SHARE, HEAPED_OVER_BESIDE = 5, 0.25, 3
BESIDE = 0.15  # of a step: the next decimal place's nearest values
SCALES = np.arange(0.97, 1.13, 0.01)  # by which rounded analyses are brought to a total of 100
TOTALS_SCATTER, MOST_BLURRED, SCALED_SHARE = 0.02, 0.25, 0.8  # relative; of a step; of a column's cells
FINE_ENOUGH = 20  # steps in the usual value, past which scaling blurs them away


def rounding_steps(values: np.ndarray, may_be_scaled: bool = True) -> np.ndarray:
    """The step to which each cell of (n, d) was rounded, or 0. NaN marks a cell that was not measured.

    A cell's step is the coarsest at which its column's values heap up, so a few finer cells do not hide it. If the
    analyses `may_be_scaled` to 100 since, blurred heaps count too; a short column can then show some by chance.

    >>> rounding_steps(np.array([[0.01], [0.02], [0.01], [0.02], [0.02], [0.013]])).ravel().tolist()
    [0.01, 0.01, 0.01, 0.01, 0.01, 0.001]
    """
    steps = np.zeros(values.shape)
    for column, measured in enumerate(np.isfinite(values).T):
        rows, cells = np.flatnonzero(measured), values[measured, column]
        for step in sorted([*DECIMAL_STEPS, *_converted_steps(cells)]):
            is_on = _heaped(cells, step)
            if may_be_scaled:
                is_on |= _scaled(cells, step)
            steps[rows[is_on], column] = step
    return steps


def rounding_step(values: np.ndarray) -> float:
    """One step for a whole column: that which all but the odd value plainly have, or 0 if none shows.

    >>> rounding_step(np.array([0.12, 0.3, 1.07]))
    0.01
    """
    sizes = np.abs(values[np.isfinite(values) & (values != 0)])
    steps = np.sort(rounding_steps(sizes[:, None], may_be_scaled=False), axis=None)
    return float(steps[int(ODD_SHARE * len(steps))]) if len(steps) else 0.0


def rounding_variance(steps: np.ndarray) -> np.ndarray:
    """What rounding hides: the variance of an even spread over one step. For a logarithm, give step / value."""
    return steps**2 / 12


def dither(values: np.ndarray, steps: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
    """`count` tables with the rounding undone at random: 0.01 and 0.02 are far apart as logs, but not two recipes."""
    return values + np.minimum(steps, values) * rng.uniform(-0.5, 0.5, (count, *values.shape))


def places_given(values: np.ndarray, most: int = FINEST_PLACES) -> int:
    """The decimal places that it takes to write all the values exactly, up to `most`.

    >>> places_given(np.array([0.12, 3.0])), places_given(np.array([1 / 3]), most=4)
    (2, 4)
    """
    exact = (places for places in range(most) if np.allclose(values.round(places), values, rtol=1e-9, atol=0))
    return next(exact, most)


def _converted_steps(cells: np.ndarray) -> list[float]:
    """A column that was rounded and then converted, as Mn to MnO, may show its step between its tied values."""
    distinct, counts = np.unique(cells.round(12), return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[:2]
    if len(distinct) < 2 or counts[commonest].min() < 2:
        return []
    return [np.ptp(distinct[commonest]), np.diff(distinct).min()]


def _heaped(cells: np.ndarray, step: float) -> np.ndarray:
    """The cells on multiples of `step`, if far more lie there than just beside them."""
    multiples = np.maximum(np.round(cells / step), 1)
    offsets = np.abs(cells / step - multiples)
    on = offsets < 1e-6
    if on.all() or not on.any():
        return on
    beside = ~on & (offsets < BESIDE)
    enough = max(FEWEST_HEAPED, HEAPED_SHARE * len(cells), HEAPED_OVER_BESIDE * beside.sum())
    return on & (on.sum() >= enough and np.ptp(multiples[on]) > 0)


def _scaled(cells: np.ndarray, step: float) -> np.ndarray:
    """The cells on multiples of `step`, blurred only by their analyses' totals, if nearly all are."""
    could_show = len(cells) and step < 1 and 0.5 < np.median(cells) / step < FINE_ENOUGH
    for scale in SCALES if could_show else ():
        multiples = np.round(cells / (step * scale))
        on = np.abs(cells / (step * scale) - multiples) < np.minimum(TOTALS_SCATTER * multiples, MOST_BLURRED)
        if on.sum() >= max(FEWEST_HEAPED, SCALED_SHARE * len(cells)) and 1 in np.diff(np.unique(multiples[on])):
            return on
    return np.zeros(len(cells), dtype=bool)
