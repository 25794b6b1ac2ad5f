"""Simulated members, committees and campaign money in the publishers' formats."""

from datetime import date, timedelta
from itertools import count
from typing import Any

import numpy as np
import yaml

from congress_platform.core.congresses import first_day, last_day
from congress_platform.simulation.people import COMMITTEES, TOPICS, Chamber, Member
from congress_platform.sources.fec import LAYOUTS


def _yaml(records: Any) -> bytes:
    return (
        b"# Simulated data.\n"
        + yaml.dump(records, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False).encode()
    )


def legislators(chambers: list[Chamber]) -> bytes:
    everyone = {member.serial: member for chamber in chambers for member in chamber.members}

    def record(member: Member) -> dict[str, Any]:
        in_house = member.chamber == "house"
        seat = {
            "type": "rep" if in_house else "sen",
            "state": member.state,
            "district" if in_house else "class": member.seat,
        }
        ids = {
            "bioguide": member.bioguide,
            "thomas": member.thomas,
            "icpsr": member.icpsr,
            "fec": [member.fec],
        }
        roles = [
            {
                "title": f"{chamber.name.title()} {side} Leader",
                "chamber": chamber.name,
                **_span(chamber.congress),
            }
            for chamber in chambers
            for side, in_majority in (("Majority", True), ("Minority", False))
            if member
            is max(
                (m for m in chamber.members if (m.party == chamber.majority) == in_majority),
                key=lambda m: m.pull,
            )
        ]
        return {
            "id": ids if in_house else {**ids, "lis": member.lis},
            "name": {"first": member.first_name, "last": member.last_name},
            "bio": {"gender": member.gender},
            "terms": [{**seat, **_span(congress), "party": member.party} for congress in member.congresses],
            "leadership_roles": roles,
        }

    return _yaml([record(member) for member in everyone.values()])


def president(congresses: list[int]) -> bytes:
    """One, of one party, throughout. There is no Vice President."""
    terms = [{"type": "prez", **_span(congress), "party": "Democrat"} for congress in congresses]
    return _yaml([{"id": {}, "name": {"first": "Simulated", "last": "President"}, "terms": terms}])


def _span(congress: int) -> dict[str, str]:
    return {"start": str(first_day(congress)), "end": str(last_day(congress))}


def committees() -> bytes:
    return _yaml(
        [
            {"type": chamber, "name": f"{chamber.title()} Committee on {name}", "thomas_id": code}
            for chamber, names in COMMITTEES.items()
            for code, name in names.items()
        ]
    )


def roster(chambers: list[Chamber]) -> bytes:
    seats: dict[str, list[dict[str, Any]]] = {}
    for chamber in chambers:
        for code, members in chamber.committees.items():
            for side, title in (("majority", "Chair"), ("minority", "Ranking Member")):
                ranked = [
                    member for member in members if (member.party == chamber.majority) == (side == "majority")
                ]
                for rank, member in enumerate(ranked, 1):
                    seat = {
                        "name": member.last_name,
                        "party": side,
                        "rank": rank,
                        "bioguide": member.bioguide,
                    }
                    seats.setdefault(code, []).append({**seat, "title": title} if rank == 1 else seat)
    return _yaml(seats)


def fec(cycle: int, members: list[Member], until: date, rng: np.random.Generator) -> dict[str, bytes]:
    """The four files of a cycle. Members who attract cosponsors attract money too."""
    donors = {
        f"C9{n:07d}": f"SIMULATED {word.upper()} PAC"
        for n, word in enumerate(" ".join(TOPICS.values()).split())
    }
    rows: dict[str, list[dict[str, Any]]] = {"weball": [], "cn": [], "pas2": []}
    rows["cm"] = [
        {"cmte_id": code, "cmte_nm": name, "cmte_tp": "Q", "org_tp": "T"} for code, name in donors.items()
    ]
    numbers = count()
    for member in members:
        from_pacs = 0
        for _ in range(rng.poisson(6 * np.exp(member.pull))):
            day = date(cycle - 1, 1, 1) + timedelta(int(rng.integers(670)))
            kind, amount, donor, number = (
                rng.choice(["24K", "24E", "24A"], p=[0.85, 0.05, 0.1]),
                int(rng.choice([-1000, 1000, 2500, 5000, 5000])),
                rng.choice(list(donors)),
                next(numbers),
            )
            if day <= until:  # nothing is drawn here, so that a later day's file holds an earlier one's gifts
                from_pacs += amount * (kind == "24K")
                gift = {
                    "cmte_id": donor,
                    "transaction_tp": kind,
                    "transaction_dt": f"{day:%m%d%Y}",
                    "transaction_amt": amount,
                }
                rows["pas2"].append({**gift, "cand_id": member.fec, "sub_id": f"{cycle}{number:08d}"})
        who = {
            "cand_id": member.fec,
            "cand_name": f"{member.last_name}, {member.first_name}".upper(),
            "cand_office_st": member.state,
        }
        from_people = int(rng.lognormal(12 + member.pull, 0.5))
        totals = {
            "ttl_receipts": from_people + from_pacs,
            "ttl_indiv_contrib": from_people,
            "other_pol_cmte_contrib": from_pacs,
        }
        rows["cn"].append(who)
        rows["weball"].append({**who, **totals, "cvg_end_dt": f"{min(until, date(cycle, 12, 31)):%m/%d/%Y}"})
    return {
        kind: "".join(
            "|".join(str(row.get(column.partition(":")[0], "")) for column in LAYOUTS[kind].split()) + "\n"
            for row in found
        ).encode("latin-1")
        for kind, found in rows.items()
    }
