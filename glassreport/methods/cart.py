"""A CART classifier that is cheap to fit thousands of times, and a random forest of them."""

from typing import Literal, Self

import numpy as np

from glassreport.methods.classifier import Classifier, as_shares


class Cart(Classifier):
    """scikit-learn's regression tree on the classes' indicators, whose summed variance is the Gini impurity.

    It grows the tree that the classifier would, in a third of the time: on small tables, the classifier mostly
    checks its labels.
    """

    def __init__(
        self, depth: int | None, seed: int | np.random.RandomState, columns_tried: Literal["sqrt"] | None = None
    ) -> None:
        from sklearn.tree import DecisionTreeRegressor
        from sklearn.utils import check_random_state

        rng = check_random_state(seed)
        self.tree = DecisionTreeRegressor(max_depth=depth, max_features=columns_tried, random_state=rng)

    def fit(self, values: np.ndarray, classes: np.ndarray) -> Self:
        from sklearn import config_context

        self.classes_ = np.flatnonzero(np.bincount(classes))
        with config_context(skip_parameter_validation=True):
            self.tree.fit(values.astype(np.float32), classes[:, None] == self.classes_, check_input=False)
        return self

    def predict_proba(self, values: np.ndarray) -> np.ndarray:
        return self.tree.tree_.predict(values.astype(np.float32)).reshape(len(values), -1)

    @property
    def feature_importances_(self) -> np.ndarray:
        return self.tree.tree_.compute_feature_importances()


class Forest(Classifier):
    """Breiman's random forest. On a site's table, scikit-learn's own spends most of its time setting up each tree.

    `out_of_bag` holds each training row's probabilities from the trees that did not see it, or zeros if all did.
    """

    def __init__(self, trees: int, seed: int) -> None:
        self.count, self.seed = trees, seed

    def fit(self, values: np.ndarray, classes: np.ndarray) -> Self:
        self.classes_, codes = np.unique(classes, return_inverse=True)
        rng = np.random.RandomState(self.seed)
        self.carts: list[Cart] = []
        votes = np.zeros((len(codes), len(self.classes_)))
        for _ in range(self.count):
            drawn = rng.randint(len(codes), size=len(codes))
            cart = Cart(None, rng, columns_tried="sqrt").fit(values[drawn], codes[drawn])
            self.carts.append(cart)
            unseen = np.bincount(drawn, minlength=len(codes)) == 0
            votes[:, cart.classes_] += cart.predict_proba(values) * unseen[:, None]
        self.out_of_bag = votes / votes.sum(axis=1, keepdims=True).clip(1)
        return self

    def predict_proba(self, values: np.ndarray) -> np.ndarray:
        votes = np.zeros((len(values), len(self.classes_)))
        for cart in self.carts:
            votes[:, cart.classes_] += cart.predict_proba(values)
        return votes / self.count

    @property
    def feature_importances_(self) -> np.ndarray:
        return as_shares(np.sum([cart.feature_importances_ for cart in self.carts], axis=0))
