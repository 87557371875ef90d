"""Private. The `kilowatt` command: one module for each subcommand, and here the one place where failures become lines.

A command fails by raising `ValueError`, `OSError` or `ImportError` with a sentence for its user.
"""

import io
import os
import sys
from collections.abc import Sequence

from kilowatt.core.spelling import printable

FAILED = 1
INTERRUPTED = 130  # what a shell reports for SIGINT
PIPE_CLOSED = 141  # and for SIGPIPE
_LONGEST_LINE = 600


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    sys.stdout = sys.stdout or io.StringIO()  # it is None if the shell closed it
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")  # an ASCII terminal shows K?ln rather than failing
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except KeyboardInterrupt as stop:
        return _fail(str(stop) or "interrupted", INTERRUPTED)
    except BrokenPipeError:
        return _fail("the output was closed before the end", PIPE_CLOSED)
    except Exception as error:
        if os.environ.get("KILOWATT_DEBUG") == "1":
            raise
        return _fail(_explain(error), FAILED)
    return status


def _run(arguments: list[str]) -> int:
    import typer

    from kilowatt.cli.app import app

    command = typer.main.get_command(app)
    try:
        with command.make_context("kilowatt", arguments) as context:
            command.invoke(context)
    except typer.Exit as end:
        return end.exit_code
    except typer.TyperException as error:
        usage = getattr(error, "ctx", None)
        advice = f" (see {usage.command_path} --help)" if usage else ""
        return _fail(error.format_message().rstrip(".") + advice, error.exit_code)
    return 0


def _explain(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    if isinstance(error, EOFError):
        return str(error) or "the input ended"
    if isinstance(error, ValueError | OSError | ImportError):
        return str(error)
    return f"unexpected {type(error).__name__}: {error} (KILOWATT_DEBUG=1 shows where)"


def _fail(message: str, status: int) -> int:
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains at its own last flush
    line = printable(" ".join(message.split()))
    print("kilowatt:", line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE] + "…", file=sys.stderr)
    return status
