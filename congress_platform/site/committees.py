"""The pages of committees, the list of them and of subjects, and a feed for each."""

from itertools import groupby

from congress_platform.answers.feeds import Entry, write_feed
from congress_platform.answers.formats import percent
from congress_platform.answers.history import IN_WORDS, STAGE_PLACE
from congress_platform.answers.routes import NAMES
from congress_platform.answers.status_words import STANDINGS
from congress_platform.core.congresses import citation, ordinal
from congress_platform.site.bill_data import SUBJECT
from congress_platform.site.blocks import Facts, Grid, Link, Row, Section, bill_link, member_link
from congress_platform.site.files import Writer
from congress_platform.site.words import capital, shortened

SHOWN, FEED_STEPS = 25, 100
BILLS = f"""
    select bill_id, bills.congress, bills.chamber, name, status, standing, is_final, can_become_law, enacted_on,
        p_enact, survived_committee, {SUBJECT} as subject
    from bills join ({NAMES}) using (bill_id) join ({STANDINGS}) using (bill_id) join bill_outcomes using (bill_id)
    left join bill_forecasts using (bill_id)
"""
SENT = "(select distinct bill_id, committee_id from referrals where not is_subcommittee)"
# Of its own chamber's bills: one from the other chamber is past committee already.
RATES = f"""
    select committee_id, congress, count(*) as sent, count_if(survived_committee)::int as out,
        count_if(status = 'enacted')::int as laws, bool_or(not is_final) as is_open
    from listed join {SENT} using (bill_id)
    where can_become_law and status != 'reserved' and committee_id[1] = upper(chamber[1])
    group by all order by 1, 2 desc
"""
MOVED = f"""
    select *, count(*) over (partition by committee_id) as in_all
    from listed join {SENT} using (bill_id)
    join (select bill_id, max(reached_on) as day from bill_stages where stage != 'expired' group by 1) using (bill_id)
    qualify congress = max(congress) over (partition by committee_id)
    order by committee_id, status = 'introduced', day desc, bill_id
"""
# Those who sat at the end, or sit now.
SEATS = """
    select committee_id, congress, legislator_id, full_name, role, party, state from (
        from committee_seats qualify congress = max(congress) over (partition by committee_id)
    ) as seats join legislators using (legislator_id)
    left join (select distinct on (legislator_id, congress) legislator_id, congress, party, state
        from legislator_terms order by started_on desc) using (legislator_id, congress)
    qualify coalesce(ended_on, date '9999-12-31')
        = max(coalesce(ended_on, date '9999-12-31')) over (partition by committee_id)
    order by committee_id, in_majority desc, rank, legislator_id
"""
STEPS = f"""
    select topic, bill_id, name, stage, reached_on, {IN_WORDS} as words, standing
    from listed join bill_stages using (bill_id) join (
        select bill_id, 'committee-' || committee_id as topic from {SENT}
        union all select bill_id, 'subject-' || subject from listed where subject != ''
    ) using (bill_id) where congress = ? and stage != 'expired'
    qualify row_number() over (partition by topic order by reached_on desc, {STAGE_PLACE} desc, bill_id) <= {FEED_STEPS}
    order by topic
"""


def committee_names(facts: Facts) -> dict[str, str]:
    """The full committees that have had bills or members."""
    query = """select committee_id, if(committee_name = committee_id, 'A committee that our sources do not name',
            committee_name) as name
        from committees where parent_committee_id is null and regexp_full_match(committee_id, '\\w{1,20}')
            and committee_id in (select committee_id from referrals union select committee_id from committee_seats)
        order by name, 1"""
    return dict(facts.database.sql(query).fetchall())


def subject_names(facts: Facts) -> dict[str, str]:
    query = f"""select {SUBJECT} as subject, arg_max(policy_area, (congress, policy_area)) from bills
        where subject != '' group by 1 order by 1"""
    return dict(facts.database.sql(query).fetchall())


def _grouped(rows: list[Row], key: str) -> dict[str, list[Row]]:
    return {name: list(own) for name, own in groupby(rows, lambda row: row[key])}


def _share(rate: Row) -> str:
    return f"{rate['out'] / rate['sent']:.0%}" + " so far" * rate["is_open"]


def _committee(key: str, rates: list[Row], bills: list[Row], seats: list[Row], feed: str) -> list[Section]:
    def listing(text: str, congress: int) -> Link:
        return Link(text, f"bills.html?congress={congress}&committee={key}")

    summary = [
        f"Of the {rate['sent']:,} bills of its own chamber sent to it in the {ordinal(rate['congress'])} Congress, "
        f"{rate['out']:,} got past committee ({_share(rate)}) and {rate['laws']:,} became law."
        for rate in rates[:1]
    ]
    listed = [
        [
            bill_link(row["bill_id"]),
            shortened(row["name"], 90),
            row["standing"],
            row["day"],
            "" if row["is_final"] or not row["can_become_law"] else percent(row["p_enact"]),
        ]
        for row in bills[:SHOWN]
    ]
    of_bills, of_seats = (ordinal(rows[0]["congress"]) if rows else "" for rows in (bills, seats))
    members = [
        [
            member_link(row, row["congress"]),
            row["party"],
            row["state"],
            "" if row["role"] == "member" else capital(row["role"].replace("co_", "co-").replace("_", " ")),
        ]
        for row in seats
    ]
    by_congress = [
        [
            listing(ordinal(rate["congress"]), rate["congress"]),
            rate["sent"],
            rate["out"],
            _share(rate),
            rate["laws"],
        ]
        for rate in rates
    ]
    return [
        Section("", summary, links=[Link("Follow its bills: Atom feed", feed)] if feed else []),
        Section(
            "Its bills",
            grids=[
                Grid(
                    ["Bill", "Name", "Stage", "Last step", "Law"],
                    listed,
                    4,
                    f"The {len(listed)} that moved last, of {len(bills):,} in the {of_bills} Congress",
                )
            ],
            needs="bills that were sent to it, and the archive has none",
            links=[listing(f"All {len(bills):,}, with filters", row["congress"]) for row in bills[:1]],
        ),
        Section(
            "Its members",
            grids=[
                Grid(
                    ["Member", "Party", "State", "Role"],
                    members,
                    4,
                    f"On the last roster of the {of_seats} Congress",
                )
            ],
            needs="its roster, and the archive has none",
        ),
        Section(
            "How many get out",
            "Bills and joint resolutions of its own chamber. One that was sent to several committees counts for each.",
            grids=[
                Grid(["Congress", "Sent to it", "Got past committee", "Share", "Became law"], by_congress)
            ],
            needs="bills of its own chamber that were sent to it, and the archive has none",
        ),
    ]


def _write_feeds(facts: Facts, writer: Writer, sitting: Row, titles: dict[str, str]) -> dict[str, str]:
    """Every topic has one, so that its address holds on a Congress's first day."""
    steps, found = _grouped(facts.rows(STEPS, sitting["congress"]), "topic"), {}
    for topic, title in titles.items():
        entries = [
            Entry(
                f"{row['bill_id']}:{row['stage']}",
                row["reached_on"],
                f"{citation(row['bill_id'])}: {row['words']} ({shortened(row['name'], 100)})",
                f"{row['name'] or citation(row['bill_id'])} Where it stands now: {row['standing']}.",
                f"../bill.html?id={row['bill_id']}",
            )
            for row in steps.get(topic, [])
        ]
        found[topic] = f"feeds/{topic}.xml"
        write_feed(
            writer.path(found[topic]), topic, title, sitting["complete_through"], entries, writer.is_simulated
        )
    return found


def write_committees(facts: Facts, writer: Writer, sitting: Row | None) -> None:
    facts.database.execute(f"create temp table listed as {BILLS}")
    names, subjects, congress = (
        committee_names(facts),
        subject_names(facts),
        sitting["congress"] if sitting else 0,
    )
    rates, bills, seats = (_grouped(facts.rows(query), "committee_id") for query in (RATES, MOVED, SEATS))
    counts = facts.rows(
        """select subject, count_if(congress = $1)::int as bills from listed where subject != ''
        group by 1 having max(congress) >= $1 - 1 order by 1""",
        congress,
    )
    titles = {f"committee-{key}": name for key, name in names.items()}
    titles |= {f"subject-{row['subject']}": subjects[row["subject"]] for row in counts}
    feeds = _write_feeds(facts, writer, sitting, titles) if sitting else {}
    current, former = [], []
    for key, name in names.items():
        own, feed = [found.get(key, []) for found in (rates, bills, seats)], feeds.get(f"committee-{key}", "")
        writer.page(f"committee-{key}", name, _committee(key, own[0], own[1], own[2], feed), feed=feed)
        link, last = (
            Link(name, f"committee-{key}.html"),
            max((rows[0]["congress"] for rows in own if rows), default=0),
        )
        now = [
            [rate["sent"], rate["out"], _share(rate)] for rate in own[0][:1] if rate["congress"] == congress
        ]
        if last >= congress:
            current.append([link, *(now[0] if now else [0, 0, ""])])
        else:
            former.append([link, ordinal(last)])
    by_subject = [
        [
            Link(subjects[row["subject"]], f"bills.html?congress={congress}&subject={row['subject']}"),
            Link("Atom feed", feeds[f"subject-{row['subject']}"]),
            row["bills"],
        ]
        for row in counts
    ]
    sections = [
        Section(
            "Committees",
            "Each has the name that it has today.",
            grids=[
                Grid(
                    ["Committee", "Bills sent to it", "Got past committee", "Share"],
                    current,
                    1,
                    f"In the {ordinal(congress)} Congress",
                ),
                Grid(["Committee", "Last seen in the"], former, 1, "Earlier committees", is_folded=True),
            ],
        ),
        Section(
            "Subjects",
            f"The Library of Congress gives each bill one. A feed has the last {FEED_STEPS} steps of its bills.",
            grids=[Grid(["Subject", "Follow", f"Bills in the {ordinal(congress)}"], by_subject, 2)],
            needs="bills that have a subject",
        ),
    ]
    writer.page("committees", "Committees and subjects", sections)
