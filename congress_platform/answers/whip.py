"""`congress whip`."""

from pathlib import Path
from typing import Any

from congress_platform.answers.lookup import Members, find_bill
from congress_platform.answers.positions import read_positions
from congress_platform.answers.published import Release
from congress_platform.core.congresses import ordinal
from congress_platform.core.errors import UserError
from congress_platform.core.home import Home
from congress_platform.models.trees import contributions
from congress_platform.models.votes.tally import Copula, count, needed
from congress_platform.models.votes.whip import MARTS, threshold, whip_chances
from congress_platform.warehouse.tables import published, records

TABLES = ("bills", "bill_outcomes", "congresses", "legislators", "legislator_terms", "vote_moods")


def _chamber(bill: dict[str, Any], chamber: str | None, procedure: str) -> str:
    """The one named, or the only one with the procedure, or where the bill goes next."""
    only = {"cloture": "senate", "suspension": "house"}.get(procedure)
    if chamber and only and chamber != only:
        raise UserError(f"Only the {only.title()} votes under {procedure}.")
    stays, other = bill["bill_type"] in ("hres", "sres"), "senate" if bill["chamber"] == "house" else "house"
    chosen = chamber or only or (other if bill["passed_origin"] and not stays else bill["chamber"])
    if stays and chosen != bill["chamber"]:
        raise UserError(
            f"{bill['bill_id']} is a simple resolution: only the {bill['chamber'].title()} votes on it."
        )
    return str(chosen)


def whip_count(
    home: Home, typed: str, chamber: str | None, sponsors: str | None, procedure: str, known_file: Path | None
) -> dict[str, Any]:
    release = Release(home)
    seated = release.table("whip_members")
    trees = release.table("whip_trees").trees
    if seated.empty or trees.empty:
        raise UserError(
            "A whip count needs the newest Congress's members, and bills and votes of an earlier Congress."
        )
    congress = int(seated.congress.iloc[0])
    with published(home, *TABLES) as database:
        bill_id = find_bill(database, typed, congress)
        [bill] = records(
            database,
            "select bill_id, title, bill_type, chamber, congress, introduced_on, passed_origin from bills "
            "join bill_outcomes using (bill_id, congress) where bill_id = ?",
            bill_id,
        )
        if bill["congress"] != congress:
            raise UserError(
                f"Whip counts are for the {ordinal(congress)} Congress. For {bill_id}, "
                "use --as-of with a day of its own."
            )
        if bill["introduced_on"] > (day := seated.as_of.iloc[0].date()):
            raise UserError(
                f"{bill_id} cannot be counted yet: it was introduced after {day}, the data's last day."
            )
        chamber = _chamber(bill, chamber, procedure)
        seated = seated[seated.chamber == chamber].reset_index(drop=True)
        if seated.empty:
            raise UserError(
                f"The legislators file has no members of the {ordinal(congress)} {chamber.title()} yet."
            )
        members = Members(
            database,
            set(seated.legislator_id),
            "sitting senator" if chamber == "senate" else "sitting representative",
        )
        [copula] = records(
            database,
            "select cohesion, kinship from vote_moods where congress = ? and procedure = ?",
            congress,
            str(procedure),
        )
    known = (
        seated.legislator_id.map(read_positions(known_file, members) if known_file else {})
        .fillna(0)
        .to_numpy(float)
    )
    side = {"R": 1, "D": -1}.get(sponsors or "", 0)
    before = whip_chances(
        release.record(MARTS, congress, congress),
        trees.iloc[0],
        release.table("whip_precedents"),
        [bill_id],
        seated,
        procedure,
        lambda trees, features: contributions(trees, features).sum(axis=1),
        side,
    )[0]
    result = count(Copula(**copula), before, seated.side.to_numpy() > 0, known)
    share = threshold(procedure, bill["bill_type"], bill["title"] or "")
    yeas_needed = needed(share, len(seated))
    people = [
        {
            "legislator_id": key,
            "member": members.label(key),
            "p_yea": float(chance),
            "declared": {1: "yea", -1: "nay"}.get(int(position)),
        }
        for key, chance, position in zip(seated.legislator_id, result.chances, known, strict=True)
    ]
    return {
        "bill_id": bill_id,
        "title": bill["title"],
        "as_of": day,
        "chamber": chamber,
        "procedure": procedure,
        "sponsors": sponsors,
        "assumes": (
            f"that the {chamber.title()} holds a roll call under {procedure} on the bill as it stands, "
            "and that every member votes"
        ),
        "seated": len(seated),
        "threshold": share,
        "yeas_needed": yeas_needed,
        "expected_yeas": float(result.chances.sum()),
        "interval": result.interval(),
        "p_pass": result.chance_of(yeas_needed),
        "parties": {
            name: {
                "seated": int((seated.side == n).sum()),
                "expected_yeas": float(result.chances[seated.side == n].sum()),
            }
            for name, n in (("Republican", 1), ("Democrat", -1), ("Neither", 0))
            if (seated.side == n).any()
        },
        "members": sorted(people, key=lambda row: abs(row["p_yea"] - 0.5)),
    }
