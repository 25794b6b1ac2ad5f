"""Made-up bills and roll calls.

Planted for the models to find: chairs and the majority get bills out of committee, some words in a title help
and others hurt, and members cosponsor and vote by ideology.
"""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta

import numpy as np
from scipy.special import expit

from congress_platform.core.congresses import first_day, last_day
from congress_platform.simulation.people import COMMITTEES, TOPICS, Chamber, Member

CHAIR_EFFECT = 2.2
MAJORITY_EFFECT = 0.9
SEAT_EFFECT = 0.8
VERBS = {
    "designate": 2.4,
    "reauthorize": 1.4,
    "improve": 0.0,
    "study": 0.0,
    "expand": -0.3,
    "regulate": -0.3,
    "abolish": -2.0,
}
PLACES = "Nowhere Utopia Erewhon Atlantis Lilliput Arcadia Avalon Ruritania".split()
FILLER = (
    "secretary shall program grant report fiscal year amount section state public eligible plan fund agency"
).split()


@dataclass
class Action:
    day: date
    text: str
    committee: str | None = None


@dataclass
class Bill:
    congress: int
    kind: str
    number: int
    introduced: date
    sponsor: Member
    committee: str
    topic: str
    words: list[str]
    title: str
    body: str
    is_symbolic: bool
    cosponsors: list[tuple[Member, date, date | None]] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)

    @property
    def short_title(self) -> str:
        return f"Simulated {' '.join(self.words).title()} Act"


@dataclass
class RollCall:
    chamber: Chamber
    day: date
    category: str
    bill: Bill
    votes: list[str]
    """One per member of the chamber: Yea, Nay or Not Voting."""
    number: int = 0

    @property
    def session(self) -> int:
        return min(2, self.day.year - first_day(self.chamber.congress).year + 1)

    @property
    def threshold(self) -> str:
        return {"cloture": "3/5", "passage-suspension": "2/3"}.get(self.category, "1/2")

    @property
    def passed(self) -> bool:
        yeas, cast = self.votes.count("Yea"), len(self.votes) - self.votes.count("Not Voting")
        return {"1/2": 2 * yeas > cast, "3/5": 5 * yeas >= 3 * len(self.votes), "2/3": 3 * yeas >= 2 * cast}[
            self.threshold
        ]


class Session:
    """Two years of work by both chambers."""

    def __init__(self, house: Chamber, senate: Chamber, rng: np.random.Generator) -> None:
        self.chambers = {"house": house, "senate": senate}
        self.congress = house.congress
        self.rng = rng
        self.bills: list[Bill] = []
        self.roll_calls: list[RollCall] = []

    def sit(self, house_bills: int, until: date) -> None:
        """Simulate the whole Congress, then forget what comes after `until`."""
        counts = {
            "hr": house_bills,
            "s": house_bills // 2,
            "hjres": house_bills // 40,
            "sjres": house_bills // 60,
        }
        for kind, total in counts.items():
            offsets = np.sort((self.rng.beta(0.8, 1.4, total) * 690).astype(int)) + 3
            for number, offset in enumerate(offsets, 1):
                self._introduce(kind, number, first_day(self.congress) + timedelta(int(offset)))
        signing_ends, until = until, min(until, last_day(self.congress) - timedelta(1))
        self.bills = [bill for bill in self.bills if bill.introduced <= until]
        for bill in self.bills:
            presented = any(
                action.text.startswith("Presented") and action.day <= until for action in bill.actions
            )
            kept = (action for action in bill.actions if action.day <= (signing_ends if presented else until))
            bill.actions = sorted(kept, key=lambda action: action.day)
            bill.cosponsors = [
                (m, on, off if off and off <= until else None)
                for m, on, off in bill.cosponsors
                if on <= until
            ]
        self.roll_calls = sorted(
            (roll for roll in self.roll_calls if roll.day <= until), key=lambda roll: roll.day
        )
        numbers: Counter[tuple[str, int]] = Counter()
        for roll in self.roll_calls:
            numbers[roll.chamber.name, roll.session] += 1
            roll.number = numbers[roll.chamber.name, roll.session]

    def _later(self, day: date, mean: float) -> date:
        return day + timedelta(1 + int(self.rng.exponential(mean)))

    def _introduce(self, kind: str, number: int, day: date) -> None:
        rng, chamber = self.rng, self.chambers["house" if kind[0] == "h" else "senate"]
        committee = str(rng.choice(list(chamber.committees)))
        seated, topic = chamber.committees[committee], COMMITTEES[chamber.name][committee]
        pool = [seated[:1], seated, chamber.members][rng.choice(3, p=[0.08, 0.32, 0.6])]
        sponsor, verb = pool[rng.integers(len(pool))], str(rng.choice(list(VERBS)))
        words = [str(word) for word in rng.choice(TOPICS[topic].split(), 2, replace=False)]
        title = f"To {verb} {words[0]} and {words[1]} programs in {rng.choice(PLACES)} (simulated)."
        body = " ".join(
            rng.choice([*FILLER, *words * 3, verb, *TOPICS[topic].split()], rng.integers(30, 150))
        )
        bill = Bill(
            self.congress,
            kind,
            number,
            day,
            sponsor,
            committee,
            topic,
            words,
            title,
            f"Simulated text. {body}.",
            verb == "designate",
        )
        self.bills.append(bill)
        appeal = rng.normal()
        self._cosponsor(bill, chamber, appeal)
        referral = (
            "Referred to the House Committee"
            if chamber.name == "house"
            else "Read twice and referred to the Committee"
        )
        bill.actions.append(Action(day, f"{referral} on {topic}.", committee))
        strength = -3.2 + VERBS[verb] + 0.4 * appeal + CHAIR_EFFECT * (sponsor is seated[0])
        strength += MAJORITY_EFFECT * (sponsor.party == chamber.majority) + SEAT_EFFECT * any(
            m is sponsor for m in seated
        )
        survives = rng.random() < expit(strength)
        if rng.random() < (0.6 if survives else 0.06):
            day = self._later(day, 40)
            bill.actions.append(Action(day, "Committee Hearings Held.", committee))
        if survives:
            self._advance(bill, chamber, day)

    def _cosponsor(self, bill: Bill, chamber: Chamber, appeal: float) -> None:
        distance = np.abs([member.ideology - bill.sponsor.ideology for member in chamber.members])
        chances = expit(
            -1.2 + 0.6 * appeal + bill.sponsor.pull - (1.0 if bill.is_symbolic else 2.2) * distance
        )
        for place in np.flatnonzero(self.rng.random(len(chances)) < chances):
            if chamber.members[place] is not bill.sponsor:
                joined = bill.introduced if self.rng.random() < 0.5 else self._later(bill.introduced, 50)
                withdrawn = self._later(joined, 30) if self.rng.random() < 0.01 else None
                bill.cosponsors.append((chamber.members[place], joined, withdrawn))

    def _advance(self, bill: Bill, chamber: Chamber, day: date) -> None:
        day = self._later(day, 40)
        bill.actions.append(Action(day, "Ordered to be Reported by Voice Vote.", bill.committee))
        day = self._later(day, 15)
        by_house = f"Reported by the Committee on {bill.topic}."
        by_senate = (
            f"Committee on {bill.topic}. Reported by Senator "
            f"{chamber.committees[bill.committee][0].last_name} without amendment."
        )
        bill.actions.append(Action(day, by_house if chamber.name == "house" else by_senate, bill.committee))
        other = self.chambers["senate" if chamber.name == "house" else "house"]
        for floor, chance in ((chamber, 0.85), (other, 0.8 if bill.is_symbolic else 0.45)):
            day = self._later(day, 30)
            if self.rng.random() > chance or not self._debate(bill, floor, day):
                return
        day = self._later(day, 4)
        bill.actions.append(Action(day, "Presented to President."))
        bill.actions.append(Action(day + timedelta(7), "Signed by President."))
        bill.actions.append(
            Action(day + timedelta(7), f"Became Public Law No: {bill.congress}-{bill.number}.")
        )

    def _debate(self, bill: Bill, chamber: Chamber, day: date) -> bool:
        rng, lean = self.rng, bill.sponsor.ideology
        for _ in range(rng.poisson(1.5)):
            self._vote(chamber, day, "amendment", bill, rng.normal(0, 3.5), rng.normal(0, 1.5))
        polarity, popularity = (
            (0.8 * lean, rng.normal(4, 0.7)) if bill.is_symbolic else (3.5 * lean, rng.normal(1.6, 1.1))
        )
        if chamber.name == "senate":
            bill.actions.append(Action(day, "Measure laid before Senate by motion."))
            if not bill.is_symbolic and not self._vote(chamber, day, "cloture", bill, polarity, popularity):
                return False
            passed = self._vote(chamber, day, "passage", bill, polarity, popularity)
            words = (
                "Passed Senate without amendment by Yea-Nay Vote."
                if passed
                else "Failed of passage in Senate by Yea-Nay Vote."
            )
        elif bill.is_symbolic:
            passed = self._vote(chamber, day, "passage-suspension", bill, polarity, popularity)
            words = (
                f"On motion to suspend the rules and pass the bill {'Agreed to' if passed else 'Failed'} "
                "by the Yeas and Nays."
            )
        else:
            passed = self._vote(chamber, day, "passage", bill, polarity, popularity)
            words = f"On passage {'Passed' if passed else 'Failed'} by the Yeas and Nays."
        bill.actions.append(Action(day, words))
        return passed

    def _vote(
        self, chamber: Chamber, day: date, category: str, bill: Bill, polarity: float, popularity: float
    ) -> bool:
        chances = expit(polarity * np.array([member.ideology for member in chamber.members]) + popularity)
        votes = np.where(self.rng.random(len(chances)) < chances, "Yea", "Nay").astype(object)
        votes[self.rng.random(len(chances)) < 0.03] = "Not Voting"
        self.roll_calls.append(RollCall(chamber, day, category, bill, list(votes)))
        return self.roll_calls[-1].passed
