"""Counts of votes that have not been held."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from congress_platform.core.congresses import SEATS
from congress_platform.features.votes import vote_features as features
from congress_platform.features.votes.measure_votes import PASSAGE, in_order_of_date
from congress_platform.features.votes.proceedings import executive_side
from congress_platform.features.votes.roster import DAY, roster_of_sitting
from congress_platform.models.votes import rules
from congress_platform.models.votes.rules import Progress, Vote
from congress_platform.models.votes.tally import Count, Outlook, count, interval, mean, roll_call
from congress_platform.models.votes.vetoes import once_passed, veto_chance
from congress_platform.models.votes.vote_model import VoteModel
from congress_platform.timeline.record import Record

MARTS = tuple(dict.fromkeys((*features.MARTS, *rules.MARTS, "roll_calls")))


@dataclass(frozen=True)
class Standing:
    """How one chamber stands on one measure."""

    outlook: Outlook
    lead: int
    members: pd.DataFrame
    """Their features, in the order of `Floor.seated`."""
    leaders_procedure: str | None
    party_issue: str | None


@dataclass(frozen=True)
class Tally:
    vote: Vote
    count: Count
    absence: np.ndarray
    """Each member's chance of missing the vote."""
    yeas: np.ndarray
    """The chance of 0, 1, 2, ... of them."""
    p_pass: float
    yeas_needed: int
    wins_ties: bool

    def summary(self) -> dict[str, object]:
        patterns = self.count.patterns()
        return {
            "chamber": self.vote.chamber,
            "procedure": self.vote.procedure,
            "threshold": self.vote.threshold,
            "yeas_needed": self.yeas_needed,
            "expected_yeas": mean(self.yeas),
            "interval": interval(self.yeas),
            "p_pass": self.p_pass,
            "p_party_line": patterns["party_line"][0],
            "p_lopsided": patterns["lopsided_for"][0] + patterns["lopsided_against"][0],
        }


class Floor:
    """Both chambers as they sit on the day after the data's last."""

    def __init__(
        self,
        record: Record,
        model: VoteModel,
        members: pd.DataFrame,
        rolls: pd.DataFrame,
        profiles: pd.DataFrame,
    ) -> None:
        self.record, self.model, self.day = record, model, members.as_of.iloc[0]
        self.congress = int(members.congress.iloc[0])
        self.background = features.Background(profiles, rolls, roster_of_sitting(members))
        self.seated = {
            chamber: rows.sort_values("legislator_id", ignore_index=True)
            for chamber, rows in members.groupby("chamber")
        }

    @cached_property
    def executive(self) -> dict[str, int]:
        """The side of each office's holder, or 0 if it is not known."""
        days = pd.Series([self.day])
        return {
            office: int(executive_side(self.record, office, days)[0])
            for office in ("president", "vice_president")
        }

    def standings(self, asked: Sequence[tuple[Progress, str]], sponsors_side: int = 0) -> Iterator[Standing]:
        """For each measure and chamber. The procedure that the model is told is the leaders', never the user's."""
        picked = [bill.leaders_procedure(chamber) for bill, chamber in asked]
        cases = pd.DataFrame(
            {
                "bill_id": [bill.bill_id for bill, _ in asked],
                "chamber": [chamber for _, chamber in asked],
                "vote_kind": [procedure or "passage" for procedure in picked],
                "resolves_differences": [
                    bill.has_passed_both and "vetoed" not in bill.stages for bill, _ in asked
                ],
                "on_proceeding": [
                    procedure == "cloture" and "senate" not in bill.chambers_with("taken_up")
                    for (bill, _), procedure in zip(asked, picked, strict=True)
                ],
            }
        ).assign(congress=self.congress, day=self.day, voted_on=self.day + DAY)
        found = features.vote_features(self.record, cases, self.background, sponsors_side)
        measures = found.measures.assign(vote_kind=cases.vote_kind)
        # Once the chambers have passed different texts, a last vote is no longer on the bill as it stands.
        is_scheduled = pd.notna(picked) | cases.resolves_differences.to_numpy()
        lead, odds = measures.lead.to_numpy(), self.model.support(measures, is_scheduled)
        for case, rows, outlook in self.model.outlooks(
            odds, lead, found.members, found.members.case.to_numpy(), is_scheduled
        ):
            issue = measures.party_issue[case]
            yield Standing(
                outlook,
                int(lead[case]),
                found.members.iloc[rows],
                picked[case],
                issue if pd.notna(issue) else None,
            )

    def tally(self, standing: Standing, vote: Vote, positions: np.ndarray | None = None) -> Tally:
        """`positions` are as for `count`. Whoever has declared a vote is taken to cast it."""
        seated, result = self.seated[vote.chamber], count(standing.outlook, positions)
        absence = seated.absence_rate.to_numpy()
        if positions is not None:
            absence = np.select([np.isnan(positions), np.abs(positions) == 1], [1.0, 0.0], absence)
        may_vote = np.ones(len(seated), bool) if positions is None else ~np.isnan(positions)
        # The Vice President breaks a tie as most of their party votes.
        party = seated.side.to_numpy() == self.executive["vice_president"]
        breaks_ties = (
            vote.chamber == "senate" and vote.threshold == "1/2" and self.executive["vice_president"] != 0
        )
        wins_ties = bool(breaks_ties and party.any() and result.chances[party].mean() > result.chances.mean())
        most_nays = rules.most_nays(vote.threshold, len(seated), wins_ties)
        yeas, p_pass = roll_call(result.supporters, result.chances[may_vote], absence[may_vote], most_nays)
        needed = rules.needed(vote.threshold, len(seated), int((~may_vote).sum()))
        return Tally(vote, result, absence, yeas, p_pass, needed, wins_ties)

    def vacancies(self, chamber: str) -> int:
        """Against the most seats that a chamber has had filled at once in the Congresses at hand."""
        [most] = self.record.query(
            """select max(filled) as most from (
                select count(distinct legislator_id) as filled
                from (select distinct started_on as day from legislator_terms where congress >= $2 and chamber = $1)
                join legislator_terms on started_on <= day and day < coalesce(ended_on, date '9999-12-31')
                where chamber = $1 and not is_delegate group by day)""",
            chamber,
            self.congress - 1,
        ).most
        return max(min(int(most), SEATS[chamber[0]]) - len(self.seated[chamber]), 0)

    def _veto_chances(self, bill: Progress, standing: Standing, counts: np.ndarray) -> np.ndarray:
        """For each pair of the parties' counts."""
        is_lead = self.executive["president"] == standing.lead
        supports = np.linspace(0, 1, counts.shape[not is_lead])
        chances = veto_chance(self.model.weights["veto"], supports, bill.title, self.executive["president"])
        return chances[:, None] if is_lead else chances[None, :]

    def p_veto(self, bill: Progress, standing: Standing, positions: np.ndarray | None) -> float | None:
        """From the President's party's vote in the last chamber: as forecast or, once it is cast, as it was."""
        if not (side := self.executive["president"]):
            return None
        if bill.votes_left():
            counts = once_passed(count(standing.outlook, positions).counts)
            return float((counts * self._veto_chances(bill, standing, counts)).sum())
        rolls = in_order_of_date(self.background.rolls[self.background.rolls.bill_id == bill.bill_id])
        supports = rolls.loc[
            rolls.vote_kind.isin(PASSAGE), "republican_support" if side > 0 else "democratic_support"
        ]
        return float(veto_chance(self.model.weights["veto"], np.r_[1.0, supports][-1:], bill.title, side)[0])

    def facing(self, bill: Progress, standing: Standing, vote: Vote) -> Standing:
        """Presidents veto what has passed and their party opposes, so to suppose a veto is news about the votes too."""
        if vote.procedure != "override" or "vetoed" in bill.stages or not self.executive["president"]:
            return standing
        counts = once_passed(standing.outlook.counts)
        counts *= self._veto_chances(bill, standing, counts)
        return replace(standing, outlook=replace(standing.outlook, counts=counts / counts.sum()))
