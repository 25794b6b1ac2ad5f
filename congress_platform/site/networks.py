"""Networks as drawings, and the page that leads to each Congress's."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from congress_platform.core.congresses import ordinal
from congress_platform.site.blocks import Facts, Link, Row, Section, by_party
from congress_platform.site.charts import Chart, Point
from congress_platform.site.words import OUTCOMES


def network(title: str, people: list[Row], edges: list[Row], named: set[str]) -> Chart:
    import networkx as nx

    by_id = {row["legislator_id"]: row for row in people}
    edges = [row for row in edges if {row["source_id"], row["target_id"]} <= by_id.keys()]
    graph = nx.Graph()
    graph.add_weighted_edges_from(
        (row["source_id"], row["target_id"], max(row.get("weight", 1), 0.01)) for row in edges
    )
    if not graph:
        return Chart(title, "", "", {})
    # A hub keeps the parts that share no edge from drifting out of the picture.
    hubbed = graph.copy()
    hubbed.add_weighted_edges_from(("hub", key, 0.04) for key in graph)
    place = nx.spring_layout(hubbed, seed=0, iterations=80, method="force")
    points = {
        key: Point(
            round(float(place[key][0]), 3),
            round(float(place[key][1]), 3),
            by_id[key]["full_name"],
            label=by_id[key]["last_name"] * (key in named),
        )
        for key in graph
    }
    ties = [(points[row["source_id"]], points[row["target_id"]], row.get("weight", 0)) for row in edges]
    series = by_party((by_id[key] for key in graph), lambda row: points[row["legislator_id"]])
    return Chart(title, "", "", series, ties=ties, has_table=False)


def _committees(facts: Facts) -> Section:
    people = facts.rows(
        """select own.*, caucus, full_name, last_name from member_networks as own
        join member_scores using (congress, chamber, legislator_id) join legislators using (legislator_id)
        where pagerank is not null qualify congress = max(congress) over () order by pagerank desc, legislator_id"""
    )
    congress = people[0]["congress"] if people else 0
    edges = facts.rows("from committee_edges where congress = ? and graph = 'chair' order by all", congress)
    charts = []
    for chamber in ("house", "senate"):
        own = [row for row in people if row["chamber"] == chamber]
        named = {row["legislator_id"] for row in own[:4]}
        charts.append(network(f"{chamber.title()}: members and their chairs", own, edges, named))
    for column, title in (
        ("chair_in_degree", "Members under each chair"),
        ("comembership_degree", "Colleagues on the same committees"),
    ):
        counts = sorted(Counter(row[column] // 5 * 5 for row in people if row[column]).items())
        series = {"Members": [Point(degree, count) for degree, count in counts]}
        charts.append(Chart(title, "How many, in bands of five", "Members", series, lines=True))
    return Section(
        f"The committees{f' of the {ordinal(congress)} Congress' if congress else ''}",
        "The four most central members of each chamber are named. The Congress's own page ranks them all.",
        charts,
        needs="a committee roster",
    )


def _success(facts: Facts) -> Section:
    rows = facts.rows("from success_rates where split = 'all:bills' order by factor, target desc, place")
    charts = []
    for factor, listed in groupby(rows, lambda row: row["factor"]):
        own, series = list(listed), dict[str, list[Point]]()
        bands = list(dict.fromkeys(row["band"] for row in own))
        for row in own:
            counted = f"{row['successes']:,} of {row['rows']:,}"
            point = Point(bands.index(row["band"]), row["rate"], counted, row["low"], row["high"])
            series.setdefault(OUTCOMES[row["target"]], []).append(point)
        starts = [band.split()[0] for band in bands]
        charts.append(
            Chart(
                factor,
                "From this value up to the next",
                "Share of bills",
                series,
                lines=True,
                percent="y",
                x_names=starts,
            )
        )
    text = (
        "Bills and joint resolutions of Congresses that have ended, as they stood at introduction, "
        "with 95% intervals. These are associations."
    )
    return Section("What goes with success", text, charts, needs="bills of a Congress that has ended")


def sections(facts: Facts, congresses: Sequence[int]) -> list[Section]:
    return [
        Section(
            "Each Congress",
            "Its members from left to right, who is central to its committees, and who moves whom in its Senate.",
            links=[Link(ordinal(n), f"congress-{n}/scores.html") for n in sorted(congresses, reverse=True)],
        ),
        _committees(facts),
        _success(facts),
    ]
