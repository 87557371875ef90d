"""Printing. Nothing that passes through here is read as markup, and no control character gets out."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from rich.console import Console, RenderableType

from kilowatt.display.cells import count, table, text

__all__ = ["console", "count", "print_json", "progress_bar", "say", "show", "table", "text"]


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # for `main` to report


def console(stderr: bool = False) -> Console:
    return _Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def say(line: object = "", style: str = "") -> None:
    """Print one line, leaving it to the terminal to wrap."""
    console().print(text(line, style), soft_wrap=True)


def show(parts: Iterable[RenderableType]) -> None:
    """Print tables and paragraphs, with an empty line before each."""
    screen = console()
    for part in parts:
        screen.print()
        screen.print(part)


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on standard error, if that is a terminal. Call what it yields with the steps done and their total."""
    from rich import progress

    screen = console(stderr=True)
    columns = label, progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    bar = progress.Progress(*columns, console=screen, transient=True, refresh_per_second=4, redirect_stdout=False)

    def advance(done: int, total: int) -> None:
        if not screen.is_terminal:
            return
        if not bar.tasks:  # not before the first step, so that a refusal comes alone
            bar.add_task(label, completed=done, total=total)
            bar.start()
        bar.update(bar.tasks[0].id, completed=done, total=total)

    try:
        yield advance
    finally:
        if bar.tasks:
            bar.stop()
