"""The columns of the tables made from the marts. A name means one thing everywhere."""

from congress_platform.tables.bills import COLUMNS as BILL_COLUMNS
from congress_platform.tables.influence import COLUMNS as INFLUENCE_COLUMNS
from congress_platform.tables.networks import COLUMNS as NETWORK_COLUMNS
from congress_platform.tables.progress import COLUMNS as PROGRESS_COLUMNS
from congress_platform.tables.routes import COLUMNS as ROUTE_COLUMNS
from congress_platform.tables.signing import COLUMNS as SIGNING_COLUMNS
from congress_platform.tables.table import Table
from congress_platform.tables.votes import COLUMNS as VOTE_COLUMNS
from congress_platform.tables.whip import COLUMNS as WHIP_COLUMNS

SHARED: dict[str, tuple[str, str]] = {
    "caucus": ("str", "`Democrat` or `Republican`: the side the member last organised with."),
    "chamber": ("str", "`house` or `senate`. For a bill, where it began."),
    "legislator_id": ("str", "The person's bioguide id."),
    "roll_call_id": ("str", "Chamber, number, Congress and the session's year, such as `s49-114.2015`."),
    "source_id": ("str", "Bioguide id of the member that the edge comes from."),
    "target_id": ("str", "Bioguide id of the member that the edge goes to."),
    "title": ("str", "Official title as introduced."),
    "trees": ("str", "Boosted trees in LightGBM's text format."),
    "as_of": ("date", "The last day whose data the forecast uses."),
    "bill_id": ("str", "The measure: type, number and Congress, such as `hr748-113`."),
    "bill_type": ("str", "`hr`, `s`, `hjres`, `sjres`, `hres`, `sres`, `hconres` or `sconres`."),
    "chairs_committee": ("bool", "Whether the sponsor chairs a committee of referral."),
    "congress": ("int", "Number of the Congress."),
    "has_roster": ("bool", "Whether the chamber's committee roster was known."),
    "high": ("float", "Upper end of the 95% interval."),
    "in_majority": ("bool", "Whether the member's caucus controls the chamber."),
    "introduced_on": ("date", "Day of introduction."),
    "is_original_measure": ("bool", "Whether a committee reported it on the day it was introduced."),
    "is_provisional": (
        "bool",
        "Whether the forecast was made before the chamber's committee roster was known.",
    ),
    "is_simulated": ("bool", "Whether the data is the made-up Congress of `congress demo`."),
    "low": ("float", "Lower end of the 95% interval."),
    "metric": ("str", "What is measured."),
    "model": ("str", "The model; `best` is the one in use."),
    "on_committee": ("bool", "Whether the sponsor sits on a committee of referral."),
    "p_enact": ("float", "Chance of becoming law under its own number; 0 for a resolution that cannot."),
    "p_pass_house": ("float", "Chance that the House passes it, in any form."),
    "p_pass_senate": ("float", "Chance that the Senate passes it, in any form."),
    "p_survive": ("float", "Chance of getting past committee in its own chamber."),
    "party": ("str", "The member's own party."),
    "probability": ("float", "The predicted chance."),
    "rows": ("long", "How many cases the figure rests on."),
    "split": (
        "str",
        "What was scored: the Congress or Congresses, a colon, and which cases, such as `111:hr`.",
    ),
    "sponsor_id": ("str", "The sponsor's bioguide id."),
    "state": ("str", "Postal code of the state or territory."),
    "target": (
        "str",
        "The outcome predicted: `survived_committee`, `enacted`, or by any route `enacted_any`.",
    ),
    "task": ("str", "What is predicted or measured."),
    "weight": ("float", "The learned weight."),
    "value": ("float", "The figure."),
}

PARTS = (
    SHARED,
    NETWORK_COLUMNS,
    VOTE_COLUMNS,
    WHIP_COLUMNS,
    BILL_COLUMNS,
    PROGRESS_COLUMNS,
    SIGNING_COLUMNS,
    ROUTE_COLUMNS,
    INFLUENCE_COLUMNS,
)
COLUMNS = {name: column for part in PARTS for name, column in part.items()}


def columns_of(table: Table) -> dict[str, tuple[str, str]]:
    """Type and meaning of each column as stored."""
    return {name: table.own_columns.get(name) or COLUMNS[name] for name in [*table.columns, "is_simulated"]}
