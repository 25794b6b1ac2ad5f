"""The front page: the sitting Congress."""

from urllib.parse import urlencode

from congress_platform.answers.bill import describe_bills
from congress_platform.answers.formats import percent
from congress_platform.answers.watch import LISTS, changes, first_of_last
from congress_platform.core.congresses import ordinal
from congress_platform.core.home import Home
from congress_platform.site.blocks import Facts, Grid, Link, Row, Section, bill_link
from congress_platform.site.committees import BILLS
from congress_platform.site.files import Writer
from congress_platform.site.words import shortened
from congress_platform.warehouse.state import notes

DAYS, SHOWN, LEAST_MOVE = 30, 10, 0.01
AGREED = ("agreed_by_both", "presented")


def _listing(text: str, congress: int, **filters: str) -> Link:
    return Link(text, f"bills.html?{urlencode({'congress': congress, **filters})}")


def _movers(facts: Facts, home: Home, sitting: Row) -> Section:
    """Undecided bills that took a step. Time alone moves every chance, and that is no news."""
    since = first_of_last(DAYS, sitting["complete_through"])
    stepped = facts.rows(
        """select distinct bill_id from (
            select bill_id, reached_on as day from bill_stages where stage != 'introduced'
            union all select bill_id, acted_on from bill_events
        ) join bills using (bill_id) join bill_outcomes using (bill_id, congress)
        where congress = ? and day >= ? and not is_final order by 1""",
        sitting["congress"],
        since,
    )
    bills = [
        changes(bill, since)
        for bill in describe_bills(facts.database, home, [row["bill_id"] for row in stepped], LISTS)
    ]
    moved = [
        bill
        for bill in bills
        if bill["moves"]
        and bill["p_enact"] is not None
        and abs(bill["p_enact"] - bill["p_enact_then"]) >= LEAST_MOVE
    ]
    moved.sort(key=lambda bill: -abs(bill["p_enact"] - bill["p_enact_then"]))

    def grid(caption: str, own: list[Row]) -> Grid:
        rows = [
            [
                bill_link(bill["bill_id"]),
                shortened(bill["name"], 90),
                next(
                    (
                        f"{row['event']}, {row['day'].day}\u00a0{row['day']:%b}"
                        for row in bill["moves"][::-1]
                        if row["is_event"]
                    ),
                    bill["standing"],
                ),
                percent(bill["p_enact_then"]) + " when filed" * (bill["then_on"] >= since),
                percent(bill["p_enact"]),
            ]
            for bill in own[:SHOWN]
        ]
        heads = ["Bill", "Name", "Latest step", f"Law, {DAYS} days ago", "Law, now"]
        return Grid(heads, rows, 3, f"{caption}: the {len(rows)} largest moves of {len(own):,}")

    return Section(
        "What is moving",
        f"Undecided bills that took a step in the last {DAYS} days, by how far their chance of becoming law moved.",
        grids=[
            grid("Still before Congress", [bill for bill in moved if bill["status"] not in AGREED]),
            grid("On their way to the President", [bill for bill in moved if bill["status"] in AGREED]),
        ],
        needs=f"a bill whose chances moved in the last {DAYS} days",
        links=[
            _listing(
                "Every undecided bill, by its last action", sitting["congress"], stage="open", sort="acted"
            )
        ],
    )


def write_front(facts: Facts, writer: Writer, home: Home, states: list[Row], sitting: Row | None) -> None:
    cautions = notes([state if state["is_open"] else state | {"lacks": None} for state in states])
    if not sitting:
        writer.page("index", "No bills yet", [Section("", cautions)])
        return
    congress = sitting["congress"]
    bills = facts.rows(
        f"from ({BILLS}) where congress = ? and status != 'reserved' order by bill_id", congress
    )
    laws = sorted(
        (row for row in bills if row["status"] == "enacted"), key=lambda row: row["enacted_on"], reverse=True
    )
    undecided = [row for row in bills if not row["is_final"]]
    agreed = [row for row in undecided if row["status"] in AGREED]
    likely = sorted(
        (row for row in undecided if row["p_enact"] and row["status"] not in AGREED),
        key=lambda row: -row["p_enact"],
    )
    summary = (
        f"As of {sitting['complete_through']}, it has seen {len(bills):,} bills and resolutions. "
        f"{len(laws):,} are law, and {len(agreed):,} more have been agreed by both chambers and await the President."
    )
    sections = [
        Section("", [summary, *cautions], links=[Link("How good are these forecasts?", "record.html")]),
        _movers(facts, home, sitting),
        Section(
            "Likeliest to become law",
            "Among the undecided bills that the chambers have not yet agreed on. Law here means under the bill's own "
            "number; its page also gives the chance that its text becomes law inside another.",
            grids=[
                Grid(
                    ["Bill", "Name", "Stage", "Law"],
                    [
                        [
                            bill_link(row["bill_id"]),
                            shortened(row["name"], 90),
                            row["standing"],
                            percent(row["p_enact"]),
                        ]
                        for row in likely[:SHOWN]
                    ],
                    3,
                    f"The first {min(SHOWN, len(likely))} of {len(likely):,}",
                )
            ],
            needs="a Congress that is being forecast",
            links=[_listing("Every undecided bill, the likeliest first", congress, stage="open")],
        ),
        Section(
            "The newest laws",
            grids=[
                Grid(
                    ["Bill", "Name", "Became law"],
                    [
                        [bill_link(row["bill_id"]), shortened(row["name"], 90), row["enacted_on"]]
                        for row in laws[:SHOWN]
                    ],
                    3,
                    f"The last {min(SHOWN, len(laws))} of {len(laws):,}",
                )
            ],
            needs="a law, and this Congress has made none yet",
            links=[_listing("Every law of this Congress", congress, stage="enacted", sort="acted")],
        ),
    ]
    writer.page("index", f"The {ordinal(congress)} Congress", sections)
