"""Scores and the debrief of coding rounds, by arithmetic and templates alone."""

from core.grading.coding.scoring.debriefing import debrief
from core.grading.coding.scoring.rules import (
    expressed_misconceptions,
    graded_value,
    marked_value,
    reasoning_score,
    whiteboard_score,
)
from core.grading.coding.scoring.scorecard import Cap, Part, Scorecard, Tag

__all__ = [
    "Cap",
    "Part",
    "Scorecard",
    "Tag",
    "debrief",
    "expressed_misconceptions",
    "graded_value",
    "marked_value",
    "reasoning_score",
    "whiteboard_score",
]
