"""`congress graph`."""

from pathlib import Path
from typing import Any

import networkx as nx

from congress_platform.core.errors import UserError
from congress_platform.core.files import replacing
from congress_platform.core.home import SIMULATED_NOTICE, Home
from congress_platform.warehouse.tables import published, records

SIGNERS = """select bill_id, sponsor_id, legislator_id from bills join cosponsorships using (bill_id)
    where congress = $1 and withdrawn_on is null and not is_reserved"""
EDGES = {
    "chair": "select source_id, target_id from committee_edges where congress = $1 and graph = 'chair'",
    "comembership": "select source_id, target_id from committee_edges where congress = $1 and graph = 'comembership'",
    "cosponsorship": (
        f"select legislator_id as source_id, sponsor_id as target_id, count(*) as weight from ({SIGNERS}) "
        "group by all"
    ),
    "influence": "select source_id, target_id, weight, stability from influence_edges where congress = $1",
    "money": f"""select donor_id as source_id, legislator_id as target_id, 'gift' as relation, amount as weight
        from donor_edges semi join member_money on (member_money.cycle, member_money.legislator_id,
            congress) = (donor_edges.cycle, donor_edges.legislator_id, $1)
        where kind = 'gift'
        union all select sponsor_id, bill_id, 'sponsor', null from bills where congress = $1 and not is_reserved
        union all select legislator_id, bill_id, 'cosponsor', null from ({SIGNERS})""",
}
NODES = """
    select legislator_id as id, 'member' as kind, full_name as label, caucus, chamber, ideology, leadership
    from member_scores join legislators using (legislator_id) where congress = $1
    union all by name select donor_id as id, 'donor' as kind, max(donor_name) as label from donors group by 1
    union all by name select bill_id as id, 'bill' as kind, title as label from bills where congress = $1
"""


def _known(row: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in row.items() if value is not None}


def export_graph(home: Home, kind: str, congress: int | None, output: Path) -> dict[str, Any]:
    if output.exists():
        raise UserError(f"{output} exists: name another file.")
    graph = nx.Graph() if kind == "comembership" else nx.DiGraph()
    with published(home, ledger=False) as database:
        congress = congress or database.sql("select max(congress) from bills").fetchall()[0][0]
        for row in records(
            database,
            f"from ({EDGES[kind]}) where source_id is not null and target_id is not null order by all",
            congress,
        ):
            graph.add_edge(row.pop("source_id"), row.pop("target_id"), **_known(row))
        if not graph:
            raise UserError(f"There is no {kind} graph for Congress {congress}.")
        nx.set_node_attributes(
            graph, {row.pop("id"): _known(row) for row in records(database, NODES, congress)}
        )
        coverage = records(
            database, "select transactions_coverage from money_coverage where cycle = 1786 + 2 * ?", congress
        )
    note = (
        f"The electing cycle's transactions are {coverage[0]['transactions_coverage'] if coverage else 'absent'}."
        if kind == "money"
        else ""
    )
    graph.graph.update(congress=congress, note=f"{SIMULATED_NOTICE if home.simulated else ''} {note}".strip())
    with replacing(output.resolve()) as scratch:
        nx.write_graphml(graph, scratch)
    return {"file": output, "nodes": len(graph), "edges": graph.size(), "note": note}
