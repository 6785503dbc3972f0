"""One variable's figures in each group, and how a journal prints them."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from glassreport.figures.panels import AT_LEAST, AT_MOST, EXACT, SIGNS
from glassreport.methods.rounding import places_given
from glassreport.prose import MISSING, decimals_for, with_minus

MOST_DECIMALS = 8


class Line(StrEnum):
    """A row of the printed table."""

    MEAN = "Mean"
    SD = "SD"
    MEDIAN = "Median"
    LEAST = "Least"
    MOST = "Most"
    VALUES = "Values"


@dataclass(frozen=True)
class Statistic:
    """Where non-detects leave it open, `value` is only a bound."""

    value: float = np.nan
    bound: int = EXACT

    @classmethod
    def between(cls, low: float, high: float) -> "Statistic":
        if low == high:
            return cls(low)
        return cls(high, AT_MOST) if np.isfinite(high) else cls(low, AT_LEAST) if np.isfinite(low) else cls()

    @property
    def known(self) -> float:
        return self.value if self.bound == EXACT else np.nan

    def written(self, decimals: int) -> str:
        if np.isnan(self.value):
            return MISSING
        if self.value and not round(self.value, decimals):  # a small value never rounds to nothing
            decimals = decimals_for(self.value, 1)
        # A bound is rounded outwards, so that it stays true.
        scaled = round(self.value * 10**decimals, 6)
        rounded = {AT_MOST: np.ceil(scaled), AT_LEAST: np.floor(scaled)}.get(self.bound, self.value * 10**decimals)
        return SIGNS[self.bound] + with_minus(f"{rounded / 10**decimals:,.{decimals}f}")


@dataclass(frozen=True)
class GroupFigures:
    """The mean and SD are of the `n` known values. The median and range count the `bounded` ones too."""

    n: int
    bounded: int
    statistics: dict[Line, Statistic]

    @classmethod
    def of(cls, values: np.ndarray, bounds: np.ndarray) -> "GroupFigures":
        values, bounds = values[np.isfinite(values)], bounds[np.isfinite(values)]
        statistics = dict.fromkeys(Line, Statistic())
        known = values[bounds == EXACT]
        if len(values) and not {AT_MOST, AT_LEAST} <= set(bounds):  # with both, there is no order
            lows, highs = np.where(bounds == AT_MOST, -np.inf, values), np.where(bounds == AT_LEAST, np.inf, values)
            for line, of in ((Line.MEDIAN, np.median), (Line.LEAST, np.min), (Line.MOST, np.max)):
                statistics[line] = Statistic.between(of(lows), of(highs))
            statistics[Line.MEAN] = Statistic.between(lows.mean(), highs.mean())
        summary = cls(len(known), len(values) - len(known), statistics)
        if len(known) and not summary.is_mostly_bounded:
            statistics[Line.MEAN] = Statistic(known.mean())
            if len(known) > 1:
                statistics[Line.SD] = Statistic(known.std(ddof=1) if np.ptp(known) else 0.0)
        return summary

    @property
    def is_mostly_bounded(self) -> bool:
        """Then the mean of the rest would mislead, and only a bound on the mean is given."""
        return self.bounded > self.n


def decimals_to_print(summaries: list[GroupFigures], readings: np.ndarray) -> int:
    """Two figures of the usual SD, or three of the mean where there is none; never more than the readings have."""
    spreads = [sd for one in summaries if (sd := one.statistics[Line.SD].value) > 0]
    levels = [abs(mean) for one in summaries if abs(mean := one.statistics[Line.MEAN].value) > 0]
    wanted = decimals_for(np.median(spreads), 2) if spreads else decimals_for(np.median(levels or [1]), 3)
    wanted, readings = min(wanted, MOST_DECIMALS), readings[np.isfinite(readings)]
    return places_given(readings, wanted) if len(readings) else wanted
