"""Pupils by questions, a page of questions at a time."""

from dataclasses import dataclass

from django.core.paginator import Page, Paginator

from quiz.asking.counting import Share
from quiz.reports.report import PupilResult, Report
from quiz.reports.results import SIGN_NAMES, QuestionResult

# As many as a 1024-pixel projector shows with no scrolling.
COLUMNS = 16


@dataclass(frozen=True)
class HeatMap:
    page: Page[QuestionResult]
    # Each cell is a sign and its name.
    rows: list[tuple[PupilResult, list[tuple[str, str]]]]
    teams: list[Share]
    legend: list[tuple[str, str]]


def heat_map(report: Report, page_number: str | None) -> HeatMap:
    page = Paginator(report.results, COLUMNS).get_page(page_number)
    cells = {sign: (sign.value, str(name)) for sign, name in SIGN_NAMES.items()}
    rows = [(row, [cells[result.sign(row.pupil.pk)] for result in page]) for row in report.pupils]
    teams = [Share.of(result.by_teams) for result in page]
    used = {cell for _, row in rows for cell in row}
    legend = [cell for cell in cells.values() if cell in used]
    return HeatMap(page, rows, teams if any(s.total for s in teams) else [], legend)
