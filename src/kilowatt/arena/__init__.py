"""Private. Tournaments between bots and their statistics, behind `kilowatt arena`."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from kilowatt.arena.chart import chart
from kilowatt.arena.folder import Folder
from kilowatt.arena.report import Report
from kilowatt.arena.tournament import Tournament
from kilowatt.arena.workers import crew, play_all

__all__ = ["Report", "Tournament", "run"]


def run(
    tournament: Tournament,
    jobs: int = 1,
    out: Path | str | None = None,
    cluster: str | None = None,
    watch: Callable[[Report], None] = lambda report: None,
) -> Report:
    """Play what `out` does not hold yet, on `jobs` processes or a Dask cluster. `watch` follows the progress."""
    tournament = tournament.checked()
    with ExitStack() as stack:
        workers = stack.enter_context(closing(crew(jobs, cluster)))
        folder = None if out is None else stack.enter_context(closing(Folder(Path(out))))
        tournament = folder.adopt(tournament) if folder else tournament.seeded()
        report = Report(tournament)
        for rows, record in folder.played(tournament) if folder else ():
            report.add(rows, record)
        watch(report)
        for rows, record in play_all(workers, tournament, first=report.games, records=folder is not None):
            if folder:
                folder.add(rows, record)
            report.add(rows, record)
            watch(report)
        if folder:
            folder.draw(chart(tournament, report.summary()))
    return report
