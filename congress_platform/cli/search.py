"""A search, in words."""

import sys
from typing import Any

from congress_platform.answers.formats import percent, write_csv
from congress_platform.answers.search import COLUMNS
from congress_platform.cli.output import print_json, print_rows, say, warn
from congress_platform.core.congresses import ordinal

Answer = dict[str, Any]


def print_search(answer: Answer, output_format: str, is_simulated: bool) -> None:
    """JSON and CSV hold only the bills, and all else goes to standard error."""
    bills, tell = [bill | {"is_simulated": is_simulated} for bill in answer["bills"]], warn
    if output_format == "json":
        print_json(bills)
    elif output_format == "csv":
        write_csv(sys.stdout, [*COLUMNS, "is_simulated"], (list(bill.values()) for bill in bills))
    else:
        tell = say
        print_rows(
            "Members",
            [
                {
                    "id": row["legislator_id"],
                    "member": row["label"],
                    "last_congress": ordinal(row["last_congress"]),
                }
                for row in answer["members"]
            ],
        )
        print_rows(
            "Bills",
            [
                {
                    "id": bill["bill_id"],
                    "standing": bill["standing"],
                    "law": "" if bill["p_enact"] is None else percent(bill["p_enact"]),
                    "name": f"{bill['matched']}: {bill['name']}"
                    if answer["is_citation"]
                    else bill["matched"],
                }
                for bill in bills
            ],
        )
    if answer["total"] > len(bills):
        tell(f"These are the best {len(bills):,} of {answer['total']:,} bills: --limit 0 lists them all.")
    elif not bills:
        tell(
            f"No bill fits {answer['words']!r}."
            + f" Did you mean {answer['suggestion']!r}?" * bool(answer["suggestion"])
        )
