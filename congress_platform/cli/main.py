"""The command line. Each command imports what it needs when it runs: `sql` must not wait for Dagster."""

import os
import sys
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from congress_platform.cli.output import warn
from congress_platform.errors import UserError
from congress_platform.home import Home

app = typer.Typer(
    help="The public record of the US Congress as clean tables and honest forecasts.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


class TableFormat(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


class AnswerFormat(StrEnum):
    text = "text"
    json = "json"


HomeDir = Annotated[
    Path | None,
    typer.Option("--home", metavar="DIR", help="Holds all state. Default: CONGRESS_HOME, or ~/.congress."),
]
Archive = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", help="The publishers' files. Default: the last one used, or archive in the home."
    ),
]
Offline = Annotated[bool, typer.Option("--offline", help="Download nothing, and never write to the archive.")]
AsOf = Annotated[
    str | None,
    typer.Option(metavar="DATE", help="The results as of this day, kept apart from the live ones."),
]
Answer = Annotated[AnswerFormat, typer.Option("--format", case_sensitive=False)]


def home_at(path: Path | None, as_of: str | None = None) -> Home:
    try:
        day = date.fromisoformat(as_of) if as_of is not None else None
    except ValueError:
        raise UserError(f"--as-of takes a date such as 2019-06-30, not {as_of!r}.") from None
    return Home.at(path, day)


@app.command()
def run(
    home: HomeDir = None,
    archive: Archive = None,
    offline: Offline = False,
    congresses: Annotated[
        str | None,
        typer.Option(
            metavar="FIRST-LAST",
            help="Default: those in the archive and, unless offline, the 108th to the sitting one.",
        ),
    ] = None,
    as_of: AsOf = None,
    allow_shrink: Annotated[
        bool, typer.Option("--allow-shrink", help="Publish although a source lost many rows.")
    ] = False,
) -> None:
    """Bring every table, forecast and the report up to date."""
    from congress_platform.cli import run as command

    command.run(home_at(home, as_of), archive, offline, congresses, allow_shrink)


@app.command()
def demo(home: HomeDir = None) -> None:
    """Run the whole graph on a simulated Congress, without network."""
    from congress_platform.cli import run as command

    command.demo(home)


@app.command()
def ui(
    home: HomeDir = None,
    archive: Archive = None,
    offline: Offline = False,
    port: Annotated[int, typer.Option(min=1, max=65535)] = 3000,
) -> None:
    """Serve Dagster's UI on loopback, and run the schedules."""
    from congress_platform.cli.ui import serve

    serve(home_at(home), archive, offline, port)


@app.command()
def status(home: HomeDir = None, as_of: AsOf = None, output_format: Answer = AnswerFormat.text) -> None:
    """Show what is loaded, how fresh it is, what is missing and which checks failed."""
    from congress_platform.cli.status import show

    show(home_at(home, as_of), output_format)


@app.command()
def sql(
    query: str,
    home: HomeDir = None,
    as_of: AsOf = None,
    output_format: Annotated[TableFormat, typer.Option("--format", case_sensitive=False)] = TableFormat.table,
) -> None:
    """Answer a read-only query. "show tables" lists the tables."""
    from congress_platform.cli.sql import answer

    answer(home_at(home, as_of), query, output_format)


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        status = app(arguments or ["--help"], prog_name="congress", standalone_mode=False)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has what it wanted
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (UserError, OSError) as error:
        warn(f"Error: {error}")
        return 1
    except typer.TyperException as error:
        warn(f"Error: {error.format_message()} See `congress --help`.")
        return 2
    except typer.Abort:
        return 130
    return status or 0
