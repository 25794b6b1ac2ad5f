"""The page on the data itself."""

from congress_platform.core.check_results import latest_checks
from congress_platform.core.congresses import MEASURE_NAMES, ordinal
from congress_platform.core.home import Home
from congress_platform.site.blocks import Facts, Grid, Row, Section
from congress_platform.site.words import capital
from congress_platform.sources.catalog import SOURCES
from congress_platform.warehouse.state import source_states

SET_ASIDE_SHOWN = 200
SOURCE_NAMES = {
    "assignments": "Committee assignments",
    "bill_text": "Texts of bills and laws",
    "billstatus": "Bills, from govinfo",
    "fec": "Campaign money",
    "govtrack_bills": "Bills, from GovTrack",
    "govtrack_votes": "Votes, from GovTrack",
    "labels": "Categories of bills",
    "rosters": "Committee rosters",
    "voteview": "Votes, from Voteview",
}
HELD = """
    select congress, acted_on, voted_on, coalesce(voting, []) as voting, laws, laws_with_text from congresses
    left join (select congress, max(acted_on) as acted_on from bill_actions join bills using (bill_id) group by 1)
        using (congress)
    left join (select congress, max(voted_on) as voted_on, list(distinct chamber) as voting from roll_calls group by 1)
        using (congress)
    left join law_text_coverage using (congress)
"""


def _source(name: str) -> str:
    return SOURCE_NAMES.get(name) or capital(name.replace("_", " "))


def _absent(state: Row, held: Row) -> list[str]:
    kinds = (state["lacks"] or "").split()
    found = [MEASURE_NAMES[kind] for kind in kinds]
    if not state["bills"]:
        found = ["all bills"]
    elif {"s", "sres"} <= set(kinds):
        found = [
            "all Senate bills and resolutions",
            *(MEASURE_NAMES[kind] for kind in kinds if kind[0] == "h"),
        ]
    elif set(kinds) == MEASURE_NAMES.keys() - {"hr", "s"}:
        found = ["all resolutions, joint ones too"]
    found += [f"the {name.title()}'s votes" for name in ("house", "senate") if name not in held["voting"]]
    if state["bills"] and not state["texts"]:
        found.append("the texts of bills")
    if lost := (held["laws"] or 0) - (held["laws_with_text"] or 0):
        found.append(f"the text of {lost:,} law{'s' * (lost > 1)}")
    return found + ["a full committee roster"] * (not state["has_roster"])


def absences(facts: Facts, states: list[Row]) -> dict[int, str]:
    """For each Congress, what the archive lacks."""
    held = {row["congress"]: row for row in facts.rows(HELD)}
    return {state["congress"]: "; ".join(_absent(state, held[state["congress"]])) for state in states}


def sections(facts: Facts, home: Home, states: list[Row]) -> list[Section]:
    held, absent = {row["congress"]: row for row in facts.rows(HELD)}, absences(facts, states)
    congresses = [
        [
            ordinal(state["congress"]) + " (open)" * state["is_open"],
            capital(absent[state["congress"]]) or "Nothing",
            *(held[state["congress"]][day] or "none" for day in ("acted_on", "voted_on")),
            *(state[name] for name in ("bills", "texts", "roll_calls")),
        ]
        for state in reversed(states)
    ]
    sources = [
        [
            _source(row["source"]),
            "Simulated" if home.simulated else SOURCES[row["source"]].credit,
            *(row[name] for name in ("loaded", "absent", "rows", "set_aside")),
        ]
        for row in source_states(home)
    ]
    checks = latest_checks(home)
    failed = [
        [check.description, "; ".join(check.examples[:5]), check.failures]
        for check in checks
        if not check.passed
    ]
    aside = [[_source(row.pop("source")), *row.values()] for row in facts.rows("from set_aside order by all")]
    money = facts.rows(
        "select cycle::text, totals_coverage, transactions_coverage from money_coverage order by 1 desc"
    )
    return [
        Section(
            "What we hold of each Congress",
            "An open Congress is forecast, and no bill model is trained or scored on it.",
            grids=[
                Grid(
                    ["Congress", "Absent", "Last action", "Last vote", "Bills", "Texts", "Roll calls"],
                    congresses,
                    2,
                )
            ],
        ),
        Section(
            "Sources",
            "Campaign money goes by election cycle, and the rest by Congress.",
            grids=[Grid(["Source", "Credit", "Loaded", "Absent", "Rows", "Set aside"], sources, labels=4)],
        ),
        Section(
            "Campaign money",
            "Where a file is partial or absent, money is shown as unknown.",
            grids=[
                Grid(
                    ["Cycle", "Candidates' totals", "Single gifts"], [list(row.values()) for row in money], 3
                )
            ],
        ),
        Section(
            "Records set aside",
            f"{len(aside):,} could not be read, or could not be true."
            if aside
            else "Every record could be read.",
            grids=[
                Grid(
                    ["Source", "File", "Record", "Reason"],
                    shown,
                    4,
                    f"The first {len(shown)} of {len(aside):,}",
                )
                for shown in [aside[:SET_ASIDE_SHOWN]]
                if shown
            ],
        ),
        Section(
            "Checks",
            f"{len(checks) - len(failed)} of {len(checks)} passed."
            + " A blocking check that fails stops publication, so these only warn." * bool(failed),
            grids=[Grid(["What should hold", "Up to five examples", "Rows"], failed, labels=2)]
            if failed
            else [],
        ),
    ]
