"""Trains a stack of Prototypical Networks. On tensors this small, torch saves less time than it takes to load."""

from collections.abc import Iterable, Iterator
from functools import cache, reduce

import numpy as np

MEAN_DECAY, SQUARE_DECAY, EPSILON = 0.9, 0.999, 1e-8  # torch's defaults for Adam
LEAST_DISTANCE = 1e-12
QUERIES_AT_ONCE = 32  # `_differences` grows with their square


class Adam:
    """Kingma and Ba's optimiser, for one array of weights, which it changes in place."""

    def __init__(self, weights: np.ndarray, rate: float) -> None:
        self.weights, self.rate, self.steps = weights, rate, 0
        self.sums, self.squares = np.zeros_like(weights), np.zeros_like(weights)

    def step(self, slopes: np.ndarray) -> None:
        """The running sums are scaled to unbiased means by two numbers, which spares passes over the arrays.

        `slopes` is used up as room to work in.
        """
        self.steps += 1
        self.sums *= MEAN_DECAY
        self.sums += slopes
        self.squares *= SQUARE_DECAY
        self.squares += np.square(slopes, out=slopes)
        to_mean = (1 - MEAN_DECAY) / (1 - MEAN_DECAY**self.steps)
        to_root = ((1 - SQUARE_DECAY) / (1 - SQUARE_DECAY**self.steps)) ** 0.5
        change = np.sqrt(self.squares, out=slopes)
        change += EPSILON / to_root
        np.divide(self.sums, change, out=change)
        change *= self.rate * to_mean / to_root
        self.weights -= change


def descend(
    first: np.ndarray,
    second: np.ndarray,
    z_scores: np.ndarray,
    averaging: np.ndarray,
    orders: Iterable[np.ndarray],
    batch: int,
    rate: float,
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Adam on the cross-entropy of softmax(−distance to each prototype). Yields both layers after each epoch.

    `first` is (networks, inputs + 1, hidden), `second` (networks, hidden, embedding) and `z_scores` (networks, n,
    inputs). `averaging` (networks, classes, n) takes the mean of each class's rows. Each of `orders` (networks, n)
    is an epoch's order of rows. Prototypes come from all n rows afresh at every step, and pass gradients on.
    """
    networks, n, inputs = z_scores.shape
    table = np.concatenate([z_scores, np.ones((networks, n, 1)), averaging.mT], axis=-1, dtype=np.float32)
    all_rows = table.reshape(networks * n, -1)
    weights = [first.copy(), second.mT.copy()]
    optimisers = [Adam(layer, rate) for layer in weights]
    for order in orders:
        # With the rows shuffled, each batch is a slice.
        shuffled = all_rows.take(order + n * np.arange(networks)[:, None], axis=0)
        rows, shares = shuffled[..., : inputs + 1], shuffled[..., inputs + 1 :].mT.copy()
        for start in range(0, n, batch):
            slopes = _gradients(weights, rows, shares, range(start, min(start + batch, n)))
            for optimiser, slope in zip(optimisers, slopes, strict=True):
                optimiser.step(slope)
        yield weights[0].copy(), weights[1].mT.copy()


def _gradients(weights: list[np.ndarray], rows: np.ndarray, shares: np.ndarray, batch: range) -> list[np.ndarray]:
    """Of the batch's mean loss, by the chain rule.

    The second layer is linear, so a prototype is the embedding of its class's mean hidden vector.
    """
    first, second = weights  # `second` is transposed, which gives the products below their quickest shapes
    hidden = rows @ first
    is_active = hidden > 0
    hidden *= is_active
    means = shares @ hidden
    parts = [slice(start, min(start + QUERIES_AT_ONCE, batch.stop)) for start in batch[::QUERIES_AT_ONCE]]
    slopes = (_second_layer(second, hidden[:, part], means, np.sign(shares[..., part]), len(batch)) for part in parts)
    by_queries, by_means, by_second = zip(*slopes, strict=True)
    by_hidden = np.matmul(shares.mT, reduce(np.add, by_means), out=hidden)
    for part, slope in zip(parts, by_queries, strict=True):
        by_hidden[:, part] += slope
    by_hidden *= is_active
    return [rows.mT @ by_hidden, reduce(np.add, by_second)]


def _second_layer(
    second: np.ndarray, queries: np.ndarray, means: np.ndarray, truth: np.ndarray, batch_size: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """How some queries' share of the loss changes with their hidden vectors, the classes' means and the layer.

    With pₖ the softmax and yₖ the truth, it changes with a query's gap eₖ from a prototype by (yₖ − pₖ) eₖ / |eₖ|.
    """
    networks, classes, count = truth.shape
    points, differences = np.concatenate([queries, means], axis=1), _differences(classes, count)
    embedded = (second @ points.mT).reshape(-1, count + classes)
    gaps = (embedded @ differences).reshape(networks, -1, classes * count)
    lengths = np.sqrt(np.einsum("neg,neg->ng", gaps, gaps))
    distances = lengths.clip(min=LEAST_DISTANCE).reshape(truth.shape)
    odds = np.exp(distances.min(axis=1, keepdims=True) - distances)
    pull = (truth - odds / odds.sum(axis=1, keepdims=True)) / (distances * batch_size)
    gaps *= pull.reshape(networks, 1, -1)
    by_embedded = (gaps.reshape(len(embedded), -1) @ differences.T).reshape(networks, -1, count + classes)
    by_points = by_embedded.mT @ second
    return by_points[:, :count], by_points[:, count:], by_embedded @ points


@cache
def _differences(classes: int, queries: int) -> np.ndarray:
    """Takes the queries and then the prototypes to each query less each prototype, in one product for all networks."""
    from_queries, from_classes = np.tile(np.eye(queries), classes), np.repeat(np.eye(classes), queries, axis=1)
    return np.vstack([from_queries, -from_classes], dtype=np.float32)
