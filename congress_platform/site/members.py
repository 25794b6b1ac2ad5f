"""The pages on members and their networks."""

from collections import Counter
from itertools import groupby

import networkx as nx

from congress_platform.core.congresses import ordinal
from congress_platform.site.blocks import Facts, Row, Section, by_party
from congress_platform.site.charts import Chart, Point

STRONGEST_EDGES = 300
PEOPLE = """
    select scores.*, full_name, last_name, legislator_id in (
        select legislator_id from leadership_roles
        where regexp_matches(office, '^Speaker|^(House|Senate) (Majority|Minority) Leader$')
            and started_on < make_date(1789 + 2 * congress, 1, 3)
                and coalesce(ended_on > make_date(1787 + 2 * congress, 2, 1), true)
    ) as is_leader
    from member_scores as scores join legislators using (legislator_id)
"""


def _person(row: Row, x: float, y: float, detail: str, is_named: bool) -> Point:
    return Point(
        x,
        y,
        f"{row['full_name']}: {detail}",
        label=row["last_name"] if is_named else "",
        link=f"members.html#{row['legislator_id']}",
    )


def _by_cosponsorship(row: Row) -> Point:
    return _person(
        row,
        row["ideology"],
        row["leadership"],
        f"ideology {row['ideology']:.2f}, leadership {row['leadership']:.2f}",
        row["is_leader"],
    )


def _by_votes(row: Row) -> Point:
    return _person(
        row,
        row["ideal_point_x"],
        row["ideal_point_y"],
        f"ideal point {row['ideal_point']:+.2f}",
        row["is_leader"],
    )


def score_sections(facts: Facts) -> list[Section]:
    found: list[Section] = []
    for congress, listed in groupby(
        facts.rows(f"{PEOPLE} order by congress desc, chamber, legislator_id"), lambda row: row["congress"]
    ):
        rows, charts = list(listed), []
        for chamber in ("house", "senate"):
            own = [row for row in rows if row["chamber"] == chamber]
            charts += [
                Chart(
                    f"{chamber.title()}: cosponsorship",
                    "Ideology (0 left, 1 right)",
                    "Leadership (0 to 1)",
                    by_party((row for row in own if row["has_enough_data"]), _by_cosponsorship),
                ),
                Chart(
                    f"{chamber.title()}: roll calls",
                    "Ideal point, left to right (standard deviations)",
                    "Second dimension",
                    by_party((row for row in own if row["ideal_point"] is not None), _by_votes),
                ),
            ]
        text = "Party leaders are named. Members with too few cosponsorships to place are left out of those charts."
        found.append(
            Section(
                f"The {ordinal(congress)} Congress",
                text,
                charts,
                needs="this Congress's bills or votes",
                is_folded=bool(found),
            )
        )
    return found


def _network(title: str, people: list[Row], edges: list[Row], named: set[str], detail: str) -> Chart:
    by_id = {row["legislator_id"]: row for row in people}
    graph = nx.Graph()
    graph.add_weighted_edges_from(
        (row["source_id"], row["target_id"], max(row["weight"], 0.01))
        for row in edges
        if {row["source_id"], row["target_id"]} <= by_id.keys()
    )
    if not graph:
        return Chart(title, "", "", {})
    # A hub keeps the parts that share no edge from drifting out of the picture.
    hubbed = graph.copy()
    hubbed.add_weighted_edges_from(("hub", key, 0.04) for key in graph)
    place = nx.spring_layout(hubbed, seed=0, iterations=80, method="force")
    points = {
        key: _person(by_id[key], place[key][0], place[key][1], detail.format_map(by_id[key]), key in named)
        for key in graph
    }
    ties = [
        (points[row["source_id"]], points[row["target_id"]], row["shown"])
        for row in edges
        if {row["source_id"], row["target_id"]} <= points.keys()
    ]
    return Chart(
        title,
        "",
        "",
        by_party((by_id[key] for key in graph), lambda row: points[row["legislator_id"]]),
        ties=ties,
    )


def _committees(facts: Facts) -> Section:
    people = facts.rows(
        f"""from ({PEOPLE}) join member_networks using (congress, chamber, legislator_id)
        where congress = (select max(congress) from member_networks) and pagerank is not null
            order by pagerank desc, legislator_id"""
    )
    congress = people[0]["congress"] if people else 0
    edges = facts.rows(
        "select *, 1 as weight, 0 as shown from committee_edges where congress = ? and graph = 'chair' order by all",
        congress,
    )
    charts = []
    for chamber in ("house", "senate"):
        own = [row for row in people if row["chamber"] == chamber]
        charts.append(
            _network(
                f"{chamber.title()}: members and their chairs",
                own,
                edges,
                {row["legislator_id"] for row in own[:4]},
                "PageRank {pagerank:.4f}",
            )
        )
    for column, title in (
        ("chair_in_degree", "Members under each chair"),
        ("comembership_degree", "Colleagues on the same committees"),
    ):
        counts = sorted(Counter(row[column] // 5 * 5 for row in people if row[column]).items())
        charts.append(
            Chart(
                title,
                "Degree, in bands of five",
                "Members",
                {
                    "Members": [
                        Point(degree, count, f"{count} members at {degree:.0f} to {degree + 4:.0f}")
                        for degree, count in counts
                    ]
                },
                lines=True,
            )
        )
    return Section(
        f"Committees{f', {ordinal(congress)} Congress' if congress else ''}",
        "The four highest in PageRank are named.",
        charts,
        needs="a committee roster",
    )


def _influence(facts: Facts, congress: int) -> Section:
    people = facts.rows(
        f"from ({PEOPLE}) join influence_senators using (congress, "
        "legislator_id) where congress = ? and chamber = 'senate' order by legislator_id",
        congress,
    )
    edges = facts.rows(
        "select *, weight as shown from influence_edges where congress = ? "
        f"order by abs(weight) desc, source_id, target_id limit {STRONGEST_EDGES}",
        congress,
    )
    named = {row["legislator_id"] for row in people if row["influence_order"]}
    senators = """select full_name as senator, coalesce(influence_order::text, '') as place_in_the_set,
            round(stability * resamples)::int || ' of ' || resamples as chosen_in_resamples
        from influence_senators join legislators using (legislator_id)
        where congress = ? and (influence_order is not null or stability >= 0.3)
            order by influence_order, stability desc, 1"""
    return Section(
        f"Influence, {ordinal(congress)} Senate",
        f"The {STRONGEST_EDGES} strongest edges; dashed ones are negative. "
        "They are statistical ties in first-session votes, not proven persuasion. "
        "Named senators are those whose votes single out one stable outcome.",
        [_network("The influence network", people, edges, named, "ideal point {game_point:+.1f}")],
        [facts.grid(senators, congress)],
    )


def _success(facts: Facts) -> Section:
    rows = facts.rows("from success_rates where split = 'all:bills' order by factor, target desc, place")
    charts = []
    for factor, listed in groupby(rows, lambda row: row["factor"]):
        own, series = list(listed), dict[str, list[Point]]()
        bands = list(dict.fromkeys(row["band"] for row in own))
        for row in own:
            tip = f"{row['band']}: {row['successes']:,} of {row['rows']:,} ({row['rate']:.1%})"
            series.setdefault(
                "Became law" if row["target"] == "enacted" else "Got past committee", []
            ).append(Point(bands.index(row["band"]), row["rate"], tip, row["low"], row["high"]))
        charts.append(
            Chart(
                factor,
                "From this value up to the next",
                "Share of bills",
                series,
                lines=True,
                percent="y",
                x_names=[band.split()[0] for band in bands],
            )
        )
    text = (
        "Bills and joint resolutions of Congresses that have ended, as they stood at introduction, "
        "with 95% intervals. These are associations."
    )
    return Section("What goes with success", text, charts, needs="bills of a Congress that has ended")


def network_sections(facts: Facts) -> list[Section]:
    senates = facts.rows(
        "select max(congress) as congress from influence_senators having count(*) > 0 "
        "union select congress from influence_cases order by 1 desc"
    )
    counts = facts.grid(
        """select factor, band, replace(target, '_', ' ') as outcome, successes, rows as bills,
            format('{:.1f}% ({:.1f} to {:.1f})', 100 * rate, 100 * low, 100 * high) as rate
        from success_rates where split = 'all:bills' order by factor, target desc, place""",
        labels=3,
    )
    return [
        _committees(facts),
        *(_influence(facts, row["congress"]) for row in senates),
        _success(facts),
        Section("The same as counts", grids=[counts], is_folded=True),
    ]
