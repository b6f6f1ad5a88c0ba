"""The handlers."""

from core.company.closest import FindClosest
from core.company.command import practise_for_company
from core.company.writing import DraftProblem, ExplainProblem, SolveProblem
from core.feature import Feature

FEATURE = Feature(
    commands={"practice": practise_for_company}, jobs=(DraftProblem, SolveProblem, ExplainProblem, FindClosest)
)
