"""Made-up later versions of bills.

Planted for the matcher to find: a bill that is reported takes in some that its committee was sitting on, and now and
then a law is a shell, with a text that has nothing to do with its own.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from congress_platform.simulation.legislation import Bill

RIDERS, SHELLS = 1.2, 0.08
SHELL_WORDS = (
    "harbor lighthouse ferry dredging anchorage beacon pilotage wharf tideland mooring jetty buoy".split()
)


@dataclass(frozen=True)
class Version:
    bill: Bill
    code: str
    body: str
    riders: tuple[Bill, ...] = ()
    is_shell: bool = False


def later_versions(bill: Bill, others: list[Bill]) -> Iterator[Version]:
    """As far as the bill has got. What is drawn depends on nothing after the day of each version."""
    days = {
        code: action.day
        for action in reversed(bill.actions)
        for code, words in ((f"r{bill.kind[0]}", "Reported by"), ("enr", "Presented"))
        if words in action.text
    }
    if not (reported_on := days.get(f"r{bill.kind[0]}")):
        return
    rng = np.random.default_rng([bill.congress, bill.number, *bill.kind.encode()])
    waiting = [
        other
        for other in others
        if other.committee == bill.committee and other is not bill and other.introduced < reported_on
    ]
    odds = np.array([4.0 if other.sponsor.party == bill.sponsor.party else 1.0 for other in waiting])
    count = min(rng.poisson(RIDERS), len(waiting))
    riders = (
        tuple(waiting[n] for n in rng.choice(len(waiting), count, False, odds / odds.sum())) if count else ()
    )
    body = " ".join(part.body for part in (bill, *riders))
    yield Version(bill, f"r{bill.kind[0]}", body, riders)
    if "enr" in days:
        shell = (
            f"This Act may be cited as the Simulated Harbors Act. {' '.join(rng.choice(SHELL_WORDS, 80))}."
        )
        yield (
            Version(bill, "enr", shell, is_shell=True)
            if rng.random() < SHELLS
            else Version(bill, "enr", body, riders)
        )
