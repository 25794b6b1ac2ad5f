"""The tables about members' ties and money."""

from congress_platform.checks.expectations import between
from congress_platform.tables.table import Table, metric_table

MEMBER = "congress chamber legislator_id"
SCORE_COLUMNS = (
    "ideology ideology_low ideology_high leadership leadership_low leadership_high has_enough_data "
    "bill_spectrum binary_spectrum binary_leadership leader_follower cosponsorships_given cosponsorships_received"
)
STANDING = (
    "terms leadership_roles mean_rank best_rank pagerank betweenness chair_in_degree comembership_degree"
)
MONEY = (
    "cycle receipts from_individuals from_pacs from_parties from_candidate loans_from_candidate gifts "
    "spent_for spent_against"
)

COLUMNS = {
    "amount": ("float", "Dollars, with refunds netted out."),
    "best_rank": (
        "float",
        "The member's best place within their party on any committee; 1 is the most senior.",
    ),
    "betweenness": ("float", "Betweenness centrality in the graph of shared committees."),
    "bill_spectrum": ("float", "Ideology by the earliest method: members by bills."),
    "binary_leadership": (
        "float",
        "Leadership by the 2010 method: 1 for any cosponsorship between two members.",
    ),
    "binary_spectrum": ("float", "Ideology by the 2010 method: 1 for any cosponsorship between two members."),
    "chair_in_degree": ("float", "How many members sit on committees that this member chairs."),
    "comembership_degree": ("float", "How many members share a committee with this one."),
    "cosponsor_gifts": ("float", "`gifts` summed over the cosponsors for whom it is known."),
    "cosponsor_pac_money": ("float", "`from_pacs` summed over the cosponsors for whom it is known."),
    "cosponsorships_given": (
        "int",
        "Measures of colleagues that the member cosponsored, over three Congresses.",
    ),
    "cosponsorships_received": (
        "int",
        "Colleagues' cosponsorships of the member's measures, over three Congresses.",
    ),
    "cycle": ("int", "Even year that ends the two-year election cycle."),
    "donor_id": ("str", "FEC id of the committee that gives or spends."),
    "from_candidate": ("float", "The candidate's own gifts."),
    "from_individuals": ("float", "Gifts from people."),
    "from_pacs": ("float", "Gifts from political committees other than parties."),
    "from_parties": ("float", "Gifts from party committees."),
    "gifts": ("float", "Itemised gifts from committees; null unless the cycle's transactions are complete."),
    "graph": ("str", "`chair` (directed, member to chair) or `comembership` (each pair once)."),
    "has_enough_data": ("bool", "Whether the member gave and received at least ten cosponsorships."),
    "ideology": (
        "float",
        "GovTrack's ideology score, from 0 (left) to 1 (right) within the chamber and Congress.",
    ),
    "ideology_high": ("float", "Upper end of its 95% bootstrap interval."),
    "ideology_low": ("float", "Lower end of its 95% bootstrap interval."),
    "itemised_gifts": ("float", "Gifts to members' campaigns for Congress in the cycle's transactions."),
    "kind": ("str", "`gift`, `spent_for` or `spent_against`. Only a gift is money received."),
    "known_on": ("date", "The day as of which the row was worked out."),
    "leader_follower": (
        "float",
        "Mean log ratio of cosponsorships received to those given; above 0 for a leader.",
    ),
    "leadership": ("float", "GovTrack's leadership score, from 0 to 1 within the chamber and Congress."),
    "leadership_high": ("float", "Upper end of its 95% bootstrap interval."),
    "leadership_low": ("float", "Lower end of its 95% bootstrap interval."),
    "leadership_roles": ("float", "Spells in party or chamber offices so far."),
    "loans_from_candidate": ("float", "The candidate's own loans."),
    "mean_rank": ("float", "The member's mean place within their party over all committee seats."),
    "pagerank": ("float", "PageRank in the graph from members to their chairs."),
    "receipts": ("float", "All receipts, including transfers between the candidate's own committees."),
    "reported_gifts": (
        "float",
        "What the totals of members' campaigns for Congress say that committees gave them.",
    ),
    "spent_against": (
        "float",
        "What others spent against the member; null unless the transactions are complete.",
    ),
    "spent_for": ("float", "What others spent for the member; null unless the transactions are complete."),
    "sponsor_gifts": ("float", "The sponsor's `gifts`."),
    "sponsor_pac_money": ("float", "The sponsor's `from_pacs`."),
    "terms": ("float", "Congresses served so far, this one included."),
    "totals_coverage": ("str", "Whether the cycle's `weball` is `complete`, `partial` or `absent`."),
    "transactions_coverage": ("str", "Whether the cycle's `pas2` is `complete`, `partial` or `absent`."),
}

COSPONSORSHIP_SCORES = Table(
    "cosponsorship_scores",
    "One row per member, chamber and Congress: the cosponsorship columns of member_scores.",
    MEMBER,
    SCORE_COLUMNS,
    (
        between(
            "scores_are_in_range",
            "Scores lie between 0 and 1.",
            "select legislator_id, unnest([ideology, leadership]) from cosponsorship_scores",
            0,
            1,
            blocking=True,
        ),
    ),
    published=None,
)

MEMBER_NETWORKS = Table(
    "member_networks",
    "One row per member and Congress: standing in the committee system on its last full roster.",
    MEMBER,
    f"known_on {STANDING}",
    (
        between(
            "pagerank_adds_up",
            "PageRank sums to 1 in each Congress.",
            "select congress, round(sum(pagerank), 6) from member_networks group by 1",
            0.98,
            1,
        ),
    ),
)

COMMITTEE_EDGES = Table(
    "committee_edges",
    "One row per edge of each Congress's two committee graphs.",
    "congress graph source_id target_id",
)

COMMITTEE_METRICS = metric_table(
    "committee_metrics", "One row per committee graph, Congress and measure of its size."
)

MEMBER_MONEY = Table(
    "member_money",
    "One row per member and Congress: dollars in the cycle that elected them. Null is unknown.",
    MEMBER,
    MONEY,
)

MONEY_COVERAGE = Table(
    "money_coverage",
    "One row per cycle: how complete its FEC files are.",
    "cycle",
    "totals_coverage transactions_coverage reported_gifts itemised_gifts",
)

DONOR_EDGES = Table(
    "donor_edges",
    "One row per cycle, donor, member and kind of money. See money_coverage before summing.",
    "cycle donor_id legislator_id kind",
    "amount",
)

BILL_MONEY = Table(
    "bill_money",
    "One row per bill: what its sponsor and its present cosponsors took in the cycles that elected them.",
    "bill_id",
    "sponsor_gifts cosponsor_gifts sponsor_pac_money cosponsor_pac_money",
)

MEMBER_SNAPSHOTS = Table(
    "member_snapshots",
    "One row per member and snapshot day (0, 90, 180, 365 and 545 days into a Congress), free of later data.",
    "known_on congress chamber legislator_id",
    f"ideology leadership {STANDING} {MONEY}",
    predicts=True,
)
