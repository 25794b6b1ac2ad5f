"""What each reading command says. Each function imports what it needs, so that none waits for another's models."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, Literal, get_args

from congress_platform.answers.formats import plain
from congress_platform.api import results
from congress_platform.core.errors import UserError
from congress_platform.core.home import Home

Place = str | Path | None
Names = str | Sequence[str]
Chamber = Literal["house", "senate"]
Party = Literal["D", "R"]
Procedure = Literal["passage", "suspension", "cloture", "override"]
GraphKind = Literal["chair", "comembership", "cosponsorship", "money", "influence"]
Target = Literal["survived_committee", "enacted", "enacted_any"]
FileFormat = Literal["parquet", "csv"]


def _ask(home: Place, as_of: date | None, answer: Callable[..., dict[str, Any]], *arguments: Any) -> Any:
    place = Home.at(home, as_of)
    try:
        return plain({**answer(place, *arguments), "is_simulated": place.simulated})
    except OSError as error:
        raise UserError(str(error)) from error


def _one_of(kind: Any, value: str | None) -> str | None:
    choices = {choice.lower(): choice for choice in get_args(kind)}
    if value is not None and str(value).lower() not in choices:
        raise UserError(f"{value!r} is not one of {', '.join(get_args(kind))}.")
    return value and choices[value.lower()]


def _listed(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _path(file: Place) -> Path | None:
    return None if file is None else Path(file)


def bill(name: str, *, home: Place = None, as_of: date | None = None) -> results.Bill:
    """A bill's record, chances, history and reasons. `name` is an id, a citation, or words of a title."""
    from congress_platform.answers.bill import describe_bill

    return _ask(home, as_of, describe_bill, name)


def search(
    words: str,
    congress: int | None = None,
    *,
    limit: int | None = 20,
    home: Place = None,
    as_of: date | None = None,
) -> results.Search:
    """The best `limit` bills, or all with None, which are the command's JSON; their number; and the members who fit."""
    from congress_platform.answers import search as answer

    return _ask(home, as_of, answer.search, words, congress, limit or None)


def watch(
    file: str | Path,
    since: date | None = None,
    *,
    feed: Place = None,
    home: Place = None,
    as_of: date | None = None,
) -> results.Watch:
    """What happened to a file's bills on `since` and after, or in the data's last week. `feed` is written as Atom."""
    from congress_platform.answers import watch as answer

    return _ask(home, as_of, answer.watch, Path(file), since, _path(feed))


def member(
    name: str, congress: int | None = None, *, home: Place = None, as_of: date | None = None
) -> results.Member:
    """A member's report card for `congress`, or for their last, and their career. `name` may be a bioguide id."""
    from congress_platform.answers.member import describe_member

    return _ask(home, as_of, describe_member, name, congress)


def draft(
    title: str,
    sponsor: Names,
    committee: Names,
    *,
    cosponsors: Names = (),
    short_title: str | None = None,
    text: Place = None,
    joint: bool = False,
    or_committees: Names = (),
    first_day: bool = False,
    home: Place = None,
    as_of: date | None = None,
) -> results.DraftScore:
    """The chances of a bill that has not been filed. Several sponsors, and `or_committees`, are compared.

    Several of `committee` are one referral. `text` is a file with the body.
    """
    from congress_platform.answers.draft import Draft, score_draft

    sponsors, committees, others, signers = map(_listed, (sponsor, committee, or_committees, cosponsors))
    if not sponsors or not committees:
        raise UserError("A draft needs a sponsor and a committee.")
    filed = Draft(title, sponsors, committees, signers, short_title, _path(text), joint, others, first_day)
    return _ask(home, as_of, score_draft, filed)


def recruit(name: str, *, home: Place = None, as_of: date | None = None) -> results.Recruits:
    """The members who have not cosponsored a bill: the rise that goes with each, and how likely each is to sign."""
    from congress_platform.answers.recruit import recruits

    return _ask(home, as_of, recruits, name)


def whip(
    name: str,
    *,
    chamber: Chamber | None = None,
    procedure: Procedure | None = None,
    sponsors: Party | None = None,
    known: Place = None,
    home: Place = None,
    as_of: date | None = None,
) -> results.WhipCount:
    """The votes that a bill still needs, and a count of the next or the one named. `known` is a file of positions."""
    from congress_platform.answers.whip import whip_count

    choices = _one_of(Chamber, chamber), _one_of(Party, sponsors), _one_of(Procedure, procedure)
    return _ask(home, as_of, whip_count, name, *choices, _path(known))


def influence(
    congress: int | None = None,
    *,
    bill: str | None = None,
    fix: Mapping[str, str] | None = None,
    select: bool = False,
    home: Place = None,
    as_of: date | None = None,
) -> results.Influence:
    """A Senate's stable outcomes. `fix` takes senators' votes as given, such as `{"Collins": "yea"}`."""
    from congress_platform.core.libraries import prepare_libraries

    prepare_libraries(Home.at(home))
    from congress_platform.answers.influence import stable_outcomes

    fixes = [f"{name}={vote}" for name, vote in (fix or {}).items()]
    return _ask(home, as_of, stable_outcomes, congress, bill, fixes, select)


def graph(
    kind: GraphKind,
    output: str | Path,
    congress: int | None = None,
    *,
    home: Place = None,
    as_of: date | None = None,
) -> results.Graph:
    """Writes a network as GraphML, to a file that does not exist yet."""
    from congress_platform.answers.graphs import export_graph

    return _ask(home, as_of, export_graph, _one_of(GraphKind, kind), congress, Path(output))


def status(*, home: Place = None, as_of: date | None = None) -> results.Status:
    """What is loaded, how fresh it is, what is missing and which checks failed."""
    from congress_platform.answers.status import gather

    return _ask(home, as_of, gather)


def export(
    folder: str | Path, file_format: FileFormat = "parquet", *, home: Place = None, as_of: date | None = None
) -> results.Export:
    """Writes a replication set into a new or empty folder."""
    from congress_platform.publishing import replication

    return _ask(home, as_of, replication.export, Path(folder), _one_of(FileFormat, file_format))


def score(
    file: str | Path, target: Target | None = None, *, home: Place = None, as_of: date | None = None
) -> results.Scores:
    """A file of predictions for bills or votes, scored beside ours and the baseline on the same rows."""
    from congress_platform.answers.score import score_file

    return _ask(home, as_of, score_file, Path(file), _one_of(Target, target))
