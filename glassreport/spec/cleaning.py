"""The `cleaning` key: which analyses are kept, and what stands in for a value below detection."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, field_validator

from glassreport.spec.base import Concentration, Options, Several, Share

BIASED = "biased"
HIGHEST_LIMIT = 5  # wt%


def _believable(limit: float) -> float:
    if limit > HIGHEST_LIMIT:
        raise ValueError(f"no detection limit is over {HIGHEST_LIMIT} wt%. If it is in ppm, write `{limit:g} ppm`")
    return limit


Limit = Annotated[Concentration, AfterValidator(_believable)]


class Cleaning(Options):
    """Rules applied once, before any step."""

    exclude: Several[str] = ()
    """Ids of analyses, or of whole objects, to leave out."""
    fill: dict[str, Several[str]] = Field(default_factory=dict)
    """Columns whose empty cells take the commonest value among objects that agree on the listed columns."""
    correct: Several[str] = ()
    """Components to correct by their bias in the reference glasses; `biased` is all that err beyond good practice."""
    totals: Literal["auto", "off"] | tuple[float, float] = "auto"
    """The range of totals to keep, in wt%. `auto` is 85 to 105 for complete analyses, and off for partial ones."""
    detection: Share = 0.75
    """The share of analyses in which a component must be detected to enter log-ratios."""
    drop_rare: bool = True
    """Apply the detection screen. If false, it is only reported."""
    non_detects: Literal["limit", "multiplicative", "constant", "zero"] = "limit"
    """What replaces them: `fraction` × the limit; that, with the rest scaled to keep the total; `constant`; or 0."""
    fraction: float = Field(0.65, gt=0, le=1)
    """The share of the detection limit that replaces a non-detect."""
    constant: Limit = 0.0001
    """What replaces a non-detect under `non_detects: constant`, in wt% or as `1 ppm`."""
    limits: dict[str, Limit] = Field(default_factory=dict)
    """Detection limits, in wt% or as `20 ppm`, for cells that state none. By default, the lowest value detected."""
    close: bool = False
    """Scale each analysis to 100% for the steps. Log-ratios are the same either way."""
    order: Literal["composition", "file"] = "composition"
    """The order in which steps see the rows. By composition, the file's order cannot change a result."""

    @field_validator("totals")
    @classmethod
    def _rising(cls, totals: str | tuple[float, float]) -> str | tuple[float, float]:
        if isinstance(totals, tuple) and totals[0] >= totals[1]:
            raise ValueError("the lower total must come first, as in [85, 105]")
        return totals
