"""A bill's routes into law, in words."""

from typing import Any

from congress_platform.answers.formats import percent
from congress_platform.cli.output import print_rows, say

Answer = dict[str, Any]
MOST_LISTED = 25


def _share(share: float | None) -> str:
    return "by name" if share is None else f"{share:.0%}"


def print_fate(answer: Answer) -> None:
    if answer["is_shell"]:
        say(
            f"A shell: the number {'became law with' if answer['has_law_text'] else 'now bears'} another bill's text. "
            f"It was introduced as {answer['short_title'] or 'the bill above'}"
            + ("." if answer["carried_by"] else ", and no law is known to hold that text.")
        )
    for law in answer["carried_by"]:
        evidence = "a part has its name" if law["share"] is None else f"{law['share']:.0%} of its text"
        say(
            f"{'Its own text' if answer['is_shell'] else 'It also' if answer['has_law_text'] is not None else 'It'} "
            f"became law as part of {law['law_bill_id']} ({evidence}) on {law['enacted_on']}: {law['name']}"
        )


def print_routes(answer: Answer) -> None:
    is_law, absent = answer["has_law_text"] is not None, answer["laws_without_text"]
    if is_law and not answer["has_law_text"]:
        say(
            "The law's text is not in the archive, so what it carried, and whether it is a shell, is unknown."
        )
    elif answer["can_become_law"] and not (is_law or answer["carried_by"]):
        if not answer["has_text"]:
            say("Its text is not in the archive, so no other bill can be seen to hold it.")
        elif absent:
            say(
                f"The text of {absent} of this Congress's laws is not in the archive: what they carried is unknown."
            )
    print_rows(
        "Moving bills that hold its text",
        [
            {
                "bill": row["holder_id"],
                "share": _share(row["share"]),
                "stage": row["stage"].replace("_", " "),
                "law": percent(row["p_enact"]),
                "name": row["name"],
            }
            for row in answer["held_by"]
        ],
    )
    carried = answer["carries"]
    print_rows(
        f"It carried the text of {len(carried)} other bill{'s' * (len(carried) > 1)}",
        [
            {"bill": row["bill_id"], "share": _share(row["share"]), "name": row["name"]}
            for row in carried[:MOST_LISTED]
        ],
    )
    if len(carried) > MOST_LISTED:
        say(f"  and {len(carried) - MOST_LISTED} more: --format json lists them all.")
