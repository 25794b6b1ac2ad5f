"""`congress watch`: what has happened to some bills since a day."""

from datetime import date, timedelta
from pathlib import Path
from typing import Any

from congress_platform.answers.bill import describe_bills
from congress_platform.answers.feeds import Entry, write_feed
from congress_platform.answers.formats import percent
from congress_platform.answers.history import notable
from congress_platform.answers.watchlist import read_watchlist
from congress_platform.core.congresses import citation
from congress_platform.core.errors import UserError
from congress_platform.core.home import Home
from congress_platform.warehouse.tables import published

Answer = dict[str, Any]
LISTS = ("actions", "signers", "history")
KEPT = "bill_id name status standing is_final can_become_law link p_survive p_enact p_enact_any".split()
DAYS = 7


def first_of_last(days: int, through: date) -> date:
    return through - timedelta(days - 1)


def changes(bill: Answer, since: date) -> Answer:
    """On `since` and after. The chances then are the last that we have from before it, or else the bill's first."""
    history = bill["history"]
    start = max(sum(row["day"] < since for row in history) - 1, 0)
    then = history[start] if history else {}
    return {name: bill[name] for name in KEPT} | {
        "then_on": then.get("day"),
        "p_survive_then": then.get("p_survive"),
        "p_enact_then": then.get("p_enact"),
        "moves": notable(history[start:])[1:],
        "actions": [row for row in bill["actions"] if row["acted_on"] >= since],
        "last_action": bill["last_action"],
        "joined": [row["name"] for row in bill["signers"] if row["joined_on"] >= since],
        "withdrew": [row["name"] for row in bill["signers"] if (row["withdrawn_on"] or date.min) >= since],
        "cosponsors": sum(row["withdrawn_on"] is None for row in bill["signers"]),
    }


def _entries(bill: Answer) -> list[Entry]:
    """One for each day with an action or a new cosponsor."""
    days: dict[date, list[str]] = {}
    for row in bill["actions"]:
        days.setdefault(row["acted_on"], []).append(row["text"])
    for day in {row["joined_on"] for row in bill["signers"]}:
        names = [row["name"] for row in bill["signers"] if row["joined_on"] == day]
        days.setdefault(day, []).append(f"Cosponsored by {', '.join(names)}.")
    steps = {row["day"]: row for row in bill["history"] if row["is_event"]}
    entries = []
    for day, lines in days.items():
        step = steps.get(day)
        chance = (
            [f"Its chance of law was then {percent(step['p_enact'])}."]
            if step and bill["can_become_law"]
            else []
        )
        news = step["event"] if step else lines[0][:100]
        title = f"{citation(bill['bill_id'])}: {news} ({(bill['name'] or '')[:100]})"
        entries.append(Entry(f"{bill['bill_id']}:{day}", day, title, " ".join(lines + chance), bill["link"]))
    return entries


def watch(home: Home, path: Path, since: date | None, feed: Path | None) -> Answer:
    if feed and feed.exists() and b"urn:congress-platform:" not in feed.read_bytes()[:500]:
        raise UserError(f"{feed} exists and is not one of our feeds: choose another name.")
    with published(home) as database:
        listed = read_watchlist(database, path)
        bills = describe_bills(database, home, listed.ids, LISTS)
        [(through,)] = database.sql(
            "select arg_max(complete_through, congress) from congresses semi join bills using (congress)"
        ).fetchall()
    since = since or first_of_last(DAYS, through)
    if feed:
        entries = [entry for bill in bills for entry in _entries(bill) if entry.day >= since]
        write_feed(feed, f"watch:{path.stem}", f"Watchlist: {path.stem}", through, entries, home.simulated)
    return {
        "since": since,
        "through": through,
        "bills": [changes(bill, since) for bill in bills],
        "problems": listed.problems,
        "feed": feed,
    }
