"""The command line. Each command imports what it needs when it runs: `sql` must not wait for Dagster."""

import atexit
import gc
import os
import re
import sys
import warnings
from collections.abc import Callable
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from congress_platform.cli.output import mark_simulated, warn
from congress_platform.core.congresses import LAST
from congress_platform.core.errors import DamagedFile, UserError
from congress_platform.core.home import Home

LONGEST_ARGUMENT, LONGEST_QUERY, LONGEST_MESSAGE = 4_000, 100_000, 2_000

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


class ListFormat(StrEnum):
    text = "text"
    json = "json"
    csv = "csv"


class WatchFormat(StrEnum):
    text = "text"
    markdown = "markdown"
    csv = "csv"
    json = "json"


class FileFormat(StrEnum):
    parquet = "parquet"
    csv = "csv"


class Target(StrEnum):
    survived_committee = "survived_committee"
    enacted = "enacted"
    enacted_any = "enacted_any"


class Chamber(StrEnum):
    house = "house"
    senate = "senate"


class Party(StrEnum):
    D = "D"
    R = "R"


class Procedure(StrEnum):
    passage = "passage"
    suspension = "suspension"
    cloture = "cloture"
    override = "override"


class GraphKind(StrEnum):
    chair = "chair"
    comembership = "comembership"
    cosponsorship = "cosponsorship"
    money = "money"
    influence = "influence"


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
Listing = Annotated[ListFormat, typer.Option("--format", case_sensitive=False)]


def read_day(option: str, typed: str | None) -> date | None:
    try:
        return date.fromisoformat(typed) if typed is not None else None
    except ValueError:
        raise UserError(f"{option} takes a date such as 2019-06-30, not {typed!r}.") from None


def home_at(path: Path | None, as_of: str | None = None) -> Home:
    return Home.at(path, read_day("--as-of", as_of))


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
    no_studies: Annotated[
        bool,
        typer.Option(
            "--no-studies", help="Stop after the release of forecasts: leave out the papers and ablations."
        ),
    ] = False,
) -> None:
    """Bring every table, forecast and the report up to date."""
    from congress_platform.cli import run as command

    command.run(home_at(home, as_of), archive, offline, congresses, allow_shrink, not no_studies)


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
    from congress_platform.cli.status import show_status

    show_status(home_at(home, as_of), output_format)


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


@app.command()
def search(
    words: Annotated[list[str], typer.Argument(help="A name, an acronym, a citation, a member or a state.")],
    congress: Annotated[int | None, typer.Option(min=1, max=LAST, help="Default: all.")] = None,
    limit: Annotated[int, typer.Option(min=0, help="How many bills to list; 0 for all.")] = 20,
    home: HomeDir = None,
    as_of: AsOf = None,
    output_format: Listing = ListFormat.text,
) -> None:
    """Find bills and members, best first."""
    from congress_platform.answers.search import search
    from congress_platform.cli.search import print_search

    mark_simulated(place := home_at(home, as_of))
    print_search(search(place, " ".join(words), congress, limit or None), output_format, place.simulated)


@app.command()
def watch(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A list of bills.")],
    since: Annotated[
        str | None,
        typer.Option(metavar="DATE", help="The first day to report. Default: the data's last week."),
    ] = None,
    feed: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write an Atom feed.")] = None,
    home: HomeDir = None,
    as_of: AsOf = None,
    output_format: Annotated[WatchFormat, typer.Option("--format", case_sensitive=False)] = WatchFormat.text,
) -> None:
    """What happened to a list of bills: actions, cosponsors, and how and why the chances moved."""
    from congress_platform.answers.watch import watch
    from congress_platform.cli.watch import print_watch

    mark_simulated(place := home_at(home, as_of))
    print_watch(watch(place, file, read_day("--since", since), feed), output_format, place.simulated)


@app.command()
def bill(
    name: Annotated[list[str], typer.Argument(help='hr1-116, "H.R. 1", or words of a title.')],
    home: HomeDir = None,
    as_of: AsOf = None,
    output_format: Answer = AnswerFormat.text,
) -> None:
    """A bill's record, chances, main reasons and similar past bills."""
    from congress_platform.answers.bill import describe_bill

    show(home_at(home, as_of), output_format, "bill", describe_bill, " ".join(name))


@app.command()
def draft(
    title: Annotated[str, typer.Option(help="The official title.")],
    sponsor: Annotated[list[str], typer.Option(help="Name or bioguide id. Repeat to compare several.")],
    committee: Annotated[list[str], typer.Option(help="Name or id. Repeat for a referral to several.")],
    or_committee: Annotated[
        list[str] | None, typer.Option(help="A committee to compare with that referral. Repeat for several.")
    ] = None,
    cosponsor: Annotated[
        list[str] | None, typer.Option(help="Name or bioguide id. Repeat for several.")
    ] = None,
    short_title: str | None = None,
    text: Annotated[Path | None, typer.Option(metavar="FILE", help="The body, as plain text.")] = None,
    joint: Annotated[bool, typer.Option("--joint", help="A joint resolution, not a bill.")] = False,
    first_day: Annotated[
        bool,
        typer.Option("--first-day", help="As if filed on the Congress's first day, not on the data's last."),
    ] = False,
    home: HomeDir = None,
    as_of: AsOf = None,
    output_format: Answer = AnswerFormat.text,
) -> None:
    """Score a bill that has not been filed."""
    from congress_platform.answers.draft import Draft, score_draft

    show(
        home_at(home, as_of),
        output_format,
        "draft",
        score_draft,
        Draft(
            title,
            sponsor,
            committee,
            cosponsor or [],
            short_title,
            text,
            joint,
            or_committee or [],
            first_day,
        ),
    )


@app.command()
def recruit(
    name: Annotated[list[str], typer.Argument(help="A bill that is being forecast.")],
    home: HomeDir = None,
    as_of: AsOf = None,
    output_format: Listing = ListFormat.text,
) -> None:
    """Whose cosponsorship goes with the largest rise in a bill's chances, and who is likely to sign."""
    from congress_platform.answers.recruit import recruits

    show(home_at(home, as_of), output_format, "recruit", recruits, " ".join(name))


@app.command()
def member(
    name: Annotated[list[str], typer.Argument(help="A name or bioguide id.")],
    congress: Annotated[int | None, typer.Option(min=1, max=LAST, help="Default: the member's last.")] = None,
    home: HomeDir = None,
    as_of: AsOf = None,
    output_format: Answer = AnswerFormat.text,
) -> None:
    """A member's report card, career, posts, votes against the party, bills and money."""
    from congress_platform.answers.member import describe_member

    show(home_at(home, as_of), output_format, "member", describe_member, " ".join(name), congress)


@app.command()
def whip(
    name: Annotated[list[str], typer.Argument(help="A bill of the newest Congress.")],
    chamber: Annotated[
        Chamber | None, typer.Option(case_sensitive=False, help="Default: where the bill goes next.")
    ] = None,
    sponsors: Annotated[
        Party | None, typer.Option(case_sensitive=False, help="As if all its sponsors were of this party.")
    ] = None,
    procedure: Annotated[
        Procedure | None,
        typer.Option(case_sensitive=False, help="Sets the threshold. Default: by the rules."),
    ] = None,
    known: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Declared positions: a table of member and position.")
    ] = None,
    home: HomeDir = None,
    as_of: AsOf = None,
    output_format: Listing = ListFormat.text,
) -> None:
    """The whip count: the votes that a bill still needs, whether it has them, and who is in play."""
    from congress_platform.answers.whip import whip_count

    show(
        home_at(home, as_of),
        output_format,
        "whip",
        whip_count,
        " ".join(name),
        chamber,
        sponsors,
        procedure,
        known,
    )


@app.command()
def influence(
    congress: Annotated[
        int | None, typer.Option(min=1, max=LAST, help="Default: the bill's, or the newest.")
    ] = None,
    bill: Annotated[str | None, typer.Option(help="Default: a bill of polarity 0.")] = None,
    fix: Annotated[
        list[str] | None, typer.Option(metavar="NAME=yea", help="A vote taken as given. Repeat for several.")
    ] = None,
    select: Annotated[
        bool, typer.Option("--select", help="Choose the penalties on this Senate's second session first.")
    ] = False,
    home: HomeDir = None,
    as_of: AsOf = None,
    output_format: Answer = AnswerFormat.text,
) -> None:
    """The Senate's stable outcomes, and the fewest senators found who secure passage."""
    from congress_platform.core.libraries import prepare_libraries

    prepare_libraries(home_at(home))
    from congress_platform.answers.influence import stable_outcomes

    show(home_at(home, as_of), output_format, "influence", stable_outcomes, congress, bill, fix or [], select)


@app.command()
def graph(
    kind: GraphKind,
    output: Annotated[
        Path, typer.Option(metavar="FILE", help="The GraphML file to write. It must not exist.")
    ],
    congress: Annotated[int | None, typer.Option(min=1, max=LAST, help="Default: the newest.")] = None,
    home: HomeDir = None,
    as_of: AsOf = None,
) -> None:
    """Export a network as GraphML."""
    from congress_platform.answers.graphs import export_graph

    show(home_at(home, as_of), AnswerFormat.text, "graph", export_graph, kind, congress, output)


@app.command()
def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    file_format: Annotated[FileFormat, typer.Option("--format", case_sensitive=False)] = FileFormat.parquet,
    home: HomeDir = None,
    as_of: AsOf = None,
) -> None:
    """Write a replication set: features, labels, splits, our predictions and a codebook."""
    from congress_platform.publishing import replication

    show(home_at(home, as_of), AnswerFormat.text, "export", replication.export, folder, file_format)


@app.command()
def score(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Your predictions for bills or for votes.")],
    target: Annotated[
        Target | None, typer.Option(case_sensitive=False, help="What they predict, if no column says so.")
    ] = None,
    home: HomeDir = None,
    as_of: AsOf = None,
    output_format: Answer = AnswerFormat.text,
) -> None:
    """Score your own predictions beside ours and the baseline, on the same rows."""
    from congress_platform.answers.score import score_file

    show(home_at(home, as_of), output_format, "score", score_file, file, target and str(target))


def show(
    home: Home, output_format: str, kind: str, answer: Callable[..., dict[str, Any]], *arguments: Any
) -> None:
    from congress_platform.cli.answers import print_answer

    print_answer(home, output_format, kind, answer(home, *arguments))


def main(arguments: list[str] | None = None) -> int:
    if arguments is None and {*sys.argv[1:2]} & {
        "bill",
        "whip",
        "draft",
        "member",
        "recruit",
        "search",
        "watch",
    }:
        # These end within seconds, and looking for cycles, then and at the exit, would take a tenth of them.
        gc.disable()
        atexit.register(gc.freeze)
    with warnings.catch_warnings():
        warnings.simplefilter("default", DamagedFile)
        warnings.showwarning = lambda message, *_: warn(f"Warning: {message}")
        return _run(sys.argv[1:] if arguments is None else arguments)


def _check_arguments(arguments: list[str]) -> None:
    longest = LONGEST_QUERY if arguments[:1] == ["sql"] else LONGEST_ARGUMENT
    for argument in arguments:
        if len(argument) > longest:
            raise UserError(f"The argument {argument[:30]!r}... is over the limit of {longest:,} characters.")
        if re.search("[\ud800-\udfff]", argument):
            raise UserError(f"The argument {argument[:30]!r} is not text in this terminal's encoding.")


def _run(arguments: list[str]) -> int:
    try:
        _check_arguments(arguments)
        status = app(arguments or ["--help"], prog_name="congress", standalone_mode=False)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has what it wanted
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (UserError, OSError) as error:
        warn(f"Error: {str(error)[:LONGEST_MESSAGE]}")
        return 1
    except typer.TyperException as error:
        warn(f"Error: {error.format_message()} See `congress --help`.")
        return 2
    except typer.Abort:
        return 130
    return status or 0
