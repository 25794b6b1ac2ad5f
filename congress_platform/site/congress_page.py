"""One Congress's page: its members' scores, who is central to its committees, and who moves whom in its Senate."""

from congress_platform.answers.member import AGAINST_PARTY, DONORS, SCORES
from congress_platform.answers.report_card import shown, unplaced
from congress_platform.core.congresses import ordinal
from congress_platform.site.blocks import Facts, Grid, Row, Section, by_party, member_link, ranking
from congress_platform.site.charts import Chart, Point
from congress_platform.site.files import Writer
from congress_platform.site.member_data import by_member
from congress_platform.site.networks import network

TABLES = """bills committees committee_seats donors leadership_roles legislators legislator_terms member_votes
    money_coverage roll_calls donor_edges influence_edges influence_senators member_money member_networks
    member_scores""".split()
STRONGEST_EDGES = 300
# An office that the file leaves open ended with the member's service, and `member_scores` lists only those who served.
PEOPLE = f"""
    select scores.*, full_name, last_name, pagerank, betweenness, chair_in_degree, (
        select string_agg(distinct regexp_replace(office, '^(House|Senate) | of the House', ''), ' and ' order by
            regexp_replace(office, '^(House|Senate) | of the House', ''))
        from leadership_roles as roles
        where roles.legislator_id = scores.legislator_id and roles.chamber = scores.chamber
            and regexp_matches(office, '^Speaker|^(House |Senate )?M(aj|in)ority Leader$')
            and started_on < make_date(1789 + 2 * $2, 1, 3)
            and coalesce(ended_on > make_date(1787 + 2 * $2, 2, 1), true)
    ) as office
    from ({SCORES}) as scores join legislators using (legislator_id)
    left join member_networks using (congress, chamber, legislator_id) order by ideal_point, legislator_id
"""
SEATS = """
    select legislator_id, committee_id, arg_max(role, (started_on, role)) as role from committee_seats
    join committees using (committee_id) where congress = ? and parent_committee_id is null group by all order by all
"""


def _point(row: Row, x: float, y: float) -> Point:
    return Point(x, y, row["full_name"], label=row["last_name"] if row["office"] else "")


def _scores(congress: int, chamber: str, people: list[Row]) -> Section:
    voters = [row for row in people if row["ideal_point"] is not None]
    place = {row["legislator_id"]: n for n, row in enumerate(voters, 1)}
    charts = [
        Chart(
            "By votes",
            "Ideal point (left to right)",
            "Place from the left",
            by_party(voters, lambda row: _point(row, row["ideal_point"], place[row["legislator_id"]])),
            has_table=False,
        ),
        Chart(
            "By cosponsorship",
            "Ideology (0 left, 1 right)",
            "Leadership (0 to 1)",
            by_party(
                (row for row in people if not unplaced(row)),
                lambda row: _point(row, row["ideology"], row["leadership"]),
            ),
            has_table=False,
        ),
    ]
    rows = [
        [
            member_link(row, congress),
            row["caucus"],
            place.get(row["legislator_id"]),
            shown(row["ideal_point"], "+.2f") or "too few votes in the archive",
            *(
                [unplaced(row), ""]
                if unplaced(row)
                else [shown(row[n], ".2f") for n in ("ideology", "leadership")]
            ),
        ]
        for row in people
    ]
    heads = ["Member", "Caucus", "Place from the left", "Ideal point", "Ideology", "Leadership"]
    leaders = "; ".join(f"{row['full_name']} ({row['office']})" for row in people if row["office"])
    text = [
        f"Party leaders are named: {leaders}."
        if leaders
        else "The archive names no party leader for this chamber.",
        "" if voters else f"Missing data: the archive has no roll calls of this {chamber.title()}.",
        ""
        if any(row["has_bills"] for row in people)
        else f"Missing data: the archive has no bills of this {chamber.title()}, so nobody is placed by cosponsorship.",
    ]
    grid = Grid(
        heads,
        rows,
        2,
        f"All {len(rows)} members of the {chamber.title()}, from left to right",
        is_folded=True,
    )
    return Section(
        f"The {chamber.title()}, from left to right", text, charts, [grid], "this chamber's members"
    )


def _centrality(congress: int, people: list[Row]) -> Section:
    grids = []
    for chamber in ("house", "senate"):
        own = sorted(
            (row for row in people if row["chamber"] == chamber and row["pagerank"] is not None),
            key=lambda row: (-row["pagerank"], row["legislator_id"]),
        )
        rows = [
            [
                member_link(row, congress),
                *(shown(row[name], ".4f") for name in ("pagerank", "betweenness")),
                shown(row["chair_in_degree"], ".0f"),
            ]
            for row in own
        ]
        grids += ranking(
            ["Member", "PageRank", "Betweenness", "Members under them"], rows, 1, chamber.title()
        )
    return Section(
        "Who is central to the committees",
        "PageRank is high for those who chair many members, or other chairs. Subcommittees count, and so do vice "
        "chairs where the roster names them, so a junior vice chair of a large committee can rank first: this is "
        "position, not power. Betweenness is high for those whose committees link colleagues who share none.",
        grids=grids,
        needs="a committee roster, and the archive has none for this Congress",
    )


def _influence(facts: Facts, congress: int, people: list[Row]) -> Section:
    senators = {row["legislator_id"]: row for row in people if row["chamber"] == "senate"}
    players = facts.rows(
        """select own.*, coalesce(sum(abs(weight)), 0) as reach, count(weight) as moved from influence_senators as own
        left join influence_edges on source_id = legislator_id
        group by all order by round(reach, 6) desc, legislator_id"""
    )
    players = [senators[row["legislator_id"]] | row for row in players if row["legislator_id"] in senators]
    edges = facts.rows("from influence_edges order by abs(weight) desc, source_id, target_id")
    edges = [row for row in edges if {row["source_id"], row["target_id"]} <= senators.keys()]
    strongest, named = (
        edges[:STRONGEST_EDGES],
        {row["legislator_id"] for row in players if row["influence_order"]},
    )
    ranked = [
        [
            member_link(row, congress),
            f"{row['reach']:.2f}",
            row["moved"],
            row["influence_order"],
            ""
            if row["stability"] is None
            else f"{row['stability'] * row['resamples']:.0f} of {row['resamples']}",
        ]
        for row in players
    ]
    pairs = [
        [
            *(member_link(senators[row[end]], congress) for end in ("source_id", "target_id")),
            "with them" if row["weight"] > 0 else "against them",
            f"{abs(row['weight']):.2f}",
            shown(row["stability"], ".0%"),
        ]
        for row in strongest
    ]
    heads = [
        "Senator",
        "Total pull",
        "Senators moved",
        "Place in the key set",
        "In that set, of the resamples",
    ]
    return Section(
        "Who moves whom in the Senate",
        f"These are statistical ties in the first session's votes, not proven persuasion. The {len(strongest):,} "
        f"strongest of {len(edges):,} are drawn and listed; dashed ones push the other way. The key set, named in the "
        "drawing, are the senators whose votes single out one stable outcome.",
        [network("The influence network", players, strongest, named)],
        [
            *ranking(heads, ranked, 1, "Senators by their pull on others"),
            *ranking(
                ["This senator", "Moves this one", "To vote", "Pull", "Holds in resamples"],
                pairs,
                3,
                "Strongest pairs",
            ),
        ],
        "the Senate's roll calls on bills, and a run with the studies",
    )


def write_congress(facts: Facts, writer: Writer, congress: int) -> None:
    people = facts.rows(PEOPLE, None, congress)
    sections = [
        Section(
            "",
            "An ideal point places a member by their roll calls, in standard deviations. Ideology and leadership come "
            "from who cosponsors whose bills.",
        ),
        *(
            _scores(congress, name, [row for row in people if row["chamber"] == name])
            for name in ("house", "senate")
        ),
        _centrality(congress, people),
        _influence(facts, congress, people),
    ]
    writer.page("scores", f"The {ordinal(congress)} Congress: scores and networks", sections)
    writer.script(
        "conduct",
        {
            "against": by_member(facts.rows(AGAINST_PARTY, None, congress)),
            "donors": by_member(facts.rows(DONORS, None, congress)),
            "seats": by_member(facts.rows(SEATS, congress)),
        },
    )
