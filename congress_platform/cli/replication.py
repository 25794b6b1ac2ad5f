"""A replication set and a user's scores, in words."""

from typing import Any

from congress_platform.cli.output import print_rows, say

Answer = dict[str, Any]
PROBLEMS = {
    "unknown": "with an unknown id, not scored",
    "duplicates": "that repeat another, counted once",
    "empty": "without a chance, not scored",
    "not_scored": "with no outcome yet or no backtest of ours, not scored",
    "left_out": "of ours in these Congresses that the file leaves out, so these figures are not those of `metrics`",
}


def print_export(answer: Answer) -> None:
    say(f"Wrote {answer['folder']}, version {answer['version']}: {', '.join(answer['files'])}")


def _difference(row: Answer, name: str) -> str:
    if row[name] is None:
        return ""
    return f"{row[name]:+.4f} ({row[f'{name}_low']:+.4f} to {row[f'{name}_high']:+.4f})"


def print_scores(answer: Answer) -> None:
    scored = f"{answer['rows_scored']:,} of {answer['rows_read']:,}"
    say(f"{answer['file']}: {scored} predictions of {answer['kind']} scored.")
    for name, words in PROBLEMS.items():
        count, named = answer[name]["count"], answer[name]["examples"]
        if count:
            say(
                f"  {count:,} {words}: {'; '.join(named)}"
                + f"; and {count - len(named):,} more" * (count > len(named))
            )
    rows = [
        {
            **{name: row[name] for name in ("task", "split", "rows", "metric")},
            **{
                name: "" if row[name] is None else f"{row[name]:.4f}"
                for name in ("yours", "ours", "baseline")
            },
            **{name: _difference(row, name) for name in ("yours_less_ours", "yours_less_baseline")},
        }
        for row in answer["scores"]
    ]
    print_rows(f"On the same rows, with paired 95% intervals. The baseline is {answer['baseline']}.", rows)
