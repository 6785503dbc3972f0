"""A step that speaks only of man-made glass."""

from typing import Generic

from glassreport.data.analyses import Analyses
from glassreport.steps.base import Result, Step


class GlassStep(Step[Result], Generic[Result]):
    def rows(self, data: Analyses) -> Analyses:
        rows = super().rows(data)
        return rows.only(rows.is_glass)
