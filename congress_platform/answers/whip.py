"""`congress whip`."""

from pathlib import Path
from typing import Any

import numpy as np

from congress_platform.answers.floor import published_floor
from congress_platform.answers.lookup import BILL_TABLES, Members, find_bill
from congress_platform.answers.positions import WORDS, read_positions
from congress_platform.answers.published import Release
from congress_platform.answers.routes import NAMES, ONLY_ASKED
from congress_platform.answers.whip_path import path_left
from congress_platform.answers.whip_reasons import member_reasons
from congress_platform.core.congresses import ordinal
from congress_platform.core.errors import UserError
from congress_platform.core.home import Home
from congress_platform.models.votes.rules import Progress, Vote, read_progress
from congress_platform.models.votes.whip import Floor, Standing, Tally
from congress_platform.warehouse.tables import published, records

TABLES = (*BILL_TABLES, "congresses", "legislators", "legislator_terms", "text_profiles")
PARTIES = {1: "Republican", -1: "Democrat", 0: "Neither"}
IN_PLAY = 0.1  # the least chance of going the other way
MEMBER_COLUMNS = "legislator_id member party state p_yea p_absent declared in_play reason".split()


def _vote(bill: Progress, chamber: str | None, procedure: str | None) -> Vote:
    """The one asked for, or else the next."""
    only = {"cloture": "senate", "suspension": "house"}.get(procedure or "")
    if chamber and only and chamber != only:
        raise UserError(f"Only the {only.title()} votes under {procedure}.")
    if procedure == "override" and not bill.goes_to_president:
        raise UserError(f"{bill.bill_id} does not go to the President, so there is no veto to override.")
    left = bill.votes_left()
    first = (
        bill.origin
        if not left or (procedure == "override" and "vetoed" not in bill.stages)
        else left[0].chamber
    )
    chamber = chamber or only or first
    if chamber not in bill.chambers:
        raise UserError(f"{bill.bill_id} is a simple resolution: only the {bill.origin.title()} votes on it.")
    if procedure is None and not left:
        procedure = "override"  # it awaits the President
    return bill.vote(chamber, procedure) if procedure else bill.votes_in(chamber)[0]


def _members(
    floor: Floor, names: Members, standing: Standing, tally: Tally, positions: np.ndarray
) -> list[dict[str, Any]]:
    seated, chances = floor.seated[tally.vote.chamber], tally.count.chances
    reasons = member_reasons(floor.model, standing, tally.count)
    rows = []
    for n, member in enumerate(seated.itertuples()):
        declared = "absent" if np.isnan(positions[n]) else WORDS.get(positions[n])
        is_open = abs(positions[n]) < 1
        values = (
            member.legislator_id,
            names.label(member.legislator_id),
            PARTIES[member.side],
            member.state,
            float(chances[n]),
            float(tally.absence[n]),
            declared,
            bool(is_open and IN_PLAY <= chances[n] <= 1 - IN_PLAY),
            reasons[n] if is_open else None,
        )
        rows.append(dict(zip(MEMBER_COLUMNS, values, strict=True)))
    return sorted(rows, key=lambda row: abs(row["p_yea"] - 0.5))


def _parties(sides: np.ndarray, tally: Tally) -> dict[str, dict[str, float]]:
    yeas = tally.count.chances * (1 - tally.absence)
    return {
        name: {"seated": int((sides == side).sum()), "expected_yeas": float(yeas[sides == side].sum())}
        for side, name in PARTIES.items()
        if (sides == side).any()
    }


def whip_count(
    home: Home,
    typed: str,
    chamber: str | None,
    sponsors: str | None,
    procedure: str | None,
    known_file: Path | None,
) -> dict[str, Any]:
    release = Release(home)
    with published(home, *TABLES) as database:
        [newest] = records(
            database, "select coalesce(max(congress), 0) as congress from bills where not is_reserved"
        )
        if (floor := published_floor(release, newest["congress"])) is None:
            raise UserError(
                "A whip count needs the newest Congress's members, and bills and votes of an earlier Congress."
            )
        bill_id = find_bill(database, typed, floor.congress)
        [filed] = records(database, "from bills where bill_id = ?", bill_id)
        if filed["congress"] != floor.congress:
            raise UserError(
                f"Whip counts are for the {ordinal(floor.congress)} Congress. For {bill_id}, "
                "use --as-of with a day of its own."
            )
        if filed["introduced_on"] > (day := floor.day.date()):
            raise UserError(
                f"{bill_id} cannot be counted yet: it was introduced after {day}, the data's last day."
            )
        [bill] = read_progress(floor.record, [bill_id], floor.day)
        ending = (
            "This number was only reserved: there is no bill to count."
            if filed["is_reserved"]
            else bill.ending
        )
        answer = {
            "bill_id": bill_id,
            "title": filed["title"],
            "current_title": filed["current_title"],
            **records(database, f"{ONLY_ASKED} select name, is_shell from ({NAMES})", bill_id)[0],
            "as_of": day,
            "ending": ending,
        }
        if ending:
            return answer | {"path": [], "members": []}
        vote = _vote(bill, chamber and str(chamber), procedure and str(procedure))
        if vote.chamber not in floor.seated:
            raise UserError(
                f"The legislators file has no members of the {ordinal(floor.congress)} {vote.chamber.title()} yet."
            )
        seated = floor.seated[vote.chamber]
        kind = "sitting senator" if vote.chamber == "senate" else "sitting representative"
        names = Members(database, set(seated.legislator_id), kind, day)
    known = read_positions(known_file, names) if known_file else {}
    positions = np.array([known.get(key, 0.0) for key in seated.legislator_id])
    chambers = [name for name in bill.chambers if name in floor.seated]
    side = {"R": 1, "D": -1}.get(sponsors or "", 0)
    standings = dict(zip(chambers, floor.standings([(bill, name) for name in chambers], side), strict=True))
    standing = floor.facing(bill, standings[vote.chamber], vote)
    tally = floor.tally(standing, vote, positions)
    return answer | tally.summary() | {
        "sponsors": sponsors,
        "assumes": f"that the {vote.chamber.title()} holds a roll call under {vote.procedure} on the bill as it stands",
        "leaders_procedure": standing.leaders_procedure,
        "party_issue": standing.party_issue,
        "seated": len(seated),
        "vacancies": floor.vacancies(vote.chamber),
        "expected_absent": float(tally.absence.sum()),
        "wins_ties": tally.wins_ties,
        "patterns": {
            name: {"chance": chance, "supporters": supporters if chance > 1e-6 else None}
            for name, (chance, supporters) in tally.count.patterns().items()
        },
        "parties": _parties(seated.side.to_numpy(), tally),
        "limited_debate": bill.limited_debate,
        "path": path_left(floor, bill, standings, {vote.chamber: positions}),
        "members": _members(floor, names, standing, tally, positions),
    }  # fmt: skip
