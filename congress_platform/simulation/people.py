"""Made-up members and committees. Each member has a planted ideology; each committee, a chair."""

from dataclasses import dataclass, field
from itertools import count, product

import numpy as np

STATES = "AL AZ CA CO FL GA IA IL MA MI MN NC NY OH OR PA TX VA WA WI".split()
HOUSE_SEATS_PER_STATE = 4
TURNOVER = 0.15

# A committee, its topic, and how its bills are worded.
TOPICS = {
    "Agriculture": "farm crop livestock forestry dairy irrigation",
    "Commerce": "broadband consumer vaccine pipeline hospital spectrum",
    "Judiciary": "court patent sentencing visa antitrust bankruptcy",
    "Resources": "watershed fishery canyon mineral trail wildlife",
    "Revenue": "tariff pension deduction annuity excise dividend",
}
COMMITTEES = {
    chamber: {f"{prefix}Z{name[:1] if name != 'Revenue' else 'V'}": name for name in TOPICS}
    for chamber, prefix in (("house", "HS"), ("senate", "SS"))
}

FIRST_NAMES = {
    "F": "Ada Bea Cora Dee Elke Fay Inés Zoë".split(),
    "M": "Abe Ben Cal Dov Eli Fritz José Rémy".split(),
}
SURNAMES = [
    f"{start}{end}"
    for start, end in product(
        "Sim Mock Fable Figment Dummy Proxy Sample Model Make Fancy Myth Dream Sham Decoy Ersatz Phantom".split(),
        "ford ton wick by field stead ham worth dale more ley well".split(),
    )
]


@dataclass
class Member:
    serial: int
    chamber: str
    state: str
    seat: int
    first_name: str
    last_name: str
    gender: str
    party: str
    ideology: float
    pull: float
    """How readily others sign on to this member's bills."""
    congresses: list[int] = field(default_factory=list)

    @property
    def bioguide(self) -> str:
        return f"X9{self.serial:05d}"

    @property
    def thomas(self) -> str:
        return f"9{self.serial:04d}"

    @property
    def lis(self) -> str:
        return f"S9{self.serial:03d}"

    @property
    def icpsr(self) -> int:
        return 70000 + self.serial

    @property
    def fec(self) -> str:
        return f"{self.chamber[0].upper()}9{self.state}{self.serial:05d}"


@dataclass
class Chamber:
    congress: int
    name: str
    members: list[Member]
    majority: str
    committees: dict[str, list[Member]]
    """Members of each committee: the majority's first, the chair at their head."""


def elect(congresses: list[int], rng: np.random.Generator) -> list[Chamber]:
    serials, surnames = count(1), list(rng.permutation(SURNAMES))

    def newcomer(chamber: str, state: str, seat: int, republican_chance: float) -> Member:
        serial, gender, is_republican = (
            next(serials),
            str(rng.choice(["F", "M"])),
            rng.random() < republican_chance,
        )
        return Member(
            serial,
            chamber,
            state,
            seat,
            str(rng.choice(FIRST_NAMES[gender])),
            str(surnames[serial % len(surnames)]),
            gender,
            "Republican" if is_republican else "Democrat",
            ideology=float(rng.normal(0.8 if is_republican else -0.8, 0.35)),
            pull=float(rng.normal(0, 0.5)),
        )

    chambers = []
    for name, seats in (("house", HOUSE_SEATS_PER_STATE), ("senate", 2)):
        members = [newcomer(name, state, seat, 0.55) for state in STATES for seat in range(1, seats + 1)]
        for number, congress in enumerate(congresses):
            wave = 0.9 if number < len(congresses) - 1 else 0.05  # the last election is a wave
            if number:
                members = [
                    newcomer(name, m.state, m.seat, wave) if rng.random() < TURNOVER else m for m in members
                ]
            if 2 * sum(member.party == "Republican" for member in members) == len(members):
                members[-1] = newcomer(
                    name, members[-1].state, members[-1].seat, members[-1].party == "Democrat"
                )
            for member in members:
                member.congresses.append(congress)
            chambers.append(_organise(congress, name, list(members)))
    return chambers


def _organise(congress: int, name: str, members: list[Member]) -> Chamber:
    majority = max(
        ("Democrat", "Republican"), key=lambda party: sum(member.party == party for member in members)
    )
    ranked = sorted(
        members, key=lambda member: (member.party != majority, -len(member.congresses), member.serial)
    )
    committees = {
        code: [
            m
            for m in ranked
            if m.serial % len(TOPICS) == place
            or (m.serial % 3 == 0 and (m.serial + 2) % len(TOPICS) == place)
        ]
        for place, code in enumerate(COMMITTEES[name])
    }
    return Chamber(congress, name, members, majority, committees)
