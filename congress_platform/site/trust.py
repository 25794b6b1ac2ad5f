"""The track record in plain sentences, and what each measure means."""

from congress_platform.core.congresses import FIRST_REPORTED, ordinal
from congress_platform.site.blocks import Facts, Grid, Section
from congress_platform.warehouse.ledger import FIRST_SAID

ABOUT_SEVENTY = "between 0.6 and 0.8"
DOING = {"survived_committee": "getting past committee", "enacted": "becoming law"}
ENDED = f"""bills join bill_outcomes using (bill_id, congress) join congresses using (congress)
    where has_ended and is_final and can_become_law and congress >= {FIRST_REPORTED}"""
BACKTESTED = f"""
    select count(*) as bills, count_if({{target}})::int as came_true, avg(probability) as mean,
        min(congress) as first, max(congress) as last
    from (select bill_id, probability from bill_backtests where model = 'best' and target = $1)
    join (from {ENDED}) using (bill_id) where probability {{band}}
"""
# A bill counts once, however many nights it was given such a chance.
PUBLISHED = f"""
    select count(*) as bills, count_if({{target}})::int as came_true,
        count_if(not {{target}} and not is_final)::int as undecided
    from bill_outcomes semi join (from {FIRST_SAID} where {{chance}} {ABOUT_SEVENTY}) using (bill_id)
    semi join (from bills where can_become_law) using (bill_id)
"""
MEASURES = {
    "Share that succeeded": "How many of the bills did it. A guess at random has this average precision.",
    "Usual rate": "The forecast to beat: how often earlier bills of that type, or that stage and age, did it.",
    "Party rule": "The forecast to beat for votes: yea if the member's party has most of the sponsors, or the vote is "
    "under suspension of the rules.",
    "Error, accuracy": "The share of calls that were wrong, or right, taking a chance above one half as a yes.",
    "Precision, recall": "Of those that we called, the share that happened; of those that happened, the share that we "
    "called. F1 is their harmonic mean.",
    "Average precision": "Going down our ranking, the mean precision at each success. 1 is perfect.",
    "AUC": "How often a success is ranked above a failure. 0.5 is a coin, and 1 is perfect.",
    "Log loss": "How surprised the forecast was by what happened. Lower is better, and sure but wrong costs most.",
    "Calibration error": "The mean gap between the chances given and the share that came true. 0 is perfect.",
    "CRPS": "The error of a forecast tally, in votes, allowing for its spread. Lower is better.",
    "Brackets and bars": "95% intervals, from resampling the bills.",
}


def _backtested(facts: Facts, target: str) -> str:
    [high], [low] = (
        facts.rows(BACKTESTED.format(target=target, band=band), target) for band in (ABOUT_SEVENTY, "< 0.05")
    )
    if not low["bills"]:
        return ""
    which = (" and " if low["last"] - low["first"] == 1 else " to ").join(
        dict.fromkeys(ordinal(low[end]) for end in ("first", "last"))
    )
    opening = f"In the {which} Congress{'es' * (low['first'] < low['last'])}, which we did not tune on, "
    given = f"given about a 70% chance of {DOING[target]} on the day they were introduced (60% to 80%)"
    if high["bills"]:
        opening += (
            f"{high['bills']:,} bills were {given}. {high['came_true']:,} of them did it, "
            f"or {high['came_true'] / high['bills']:.0%}."
        )
    else:
        opening += f"no bills were {given}."
    return (
        f"{opening} Of the {low['bills']:,} given under 5%, {low['came_true'] / low['bills']:.1%} did; "
        f"we expected {low['mean']:.1%}."
    )


def _published(facts: Facts, target: str, chance: str) -> str:
    [row] = facts.rows(PUBLISHED.format(target=target, chance=chance))
    if not row["bills"]:
        return ""
    return (
        f"In the forecasts that we published, {row['bills']:,} bills have had about a 70% chance of {DOING[target]}. "
        f"{row['came_true']:,} did it, {row['bills'] - row['came_true'] - row['undecided']:,} failed, "
        f"and {row['undecided']:,} are undecided."
    )


def opening(facts: Facts, is_simulated: bool) -> list[Section]:
    backtests = [found for target in DOING if (found := _backtested(facts, target))]
    live = [
        found
        for pair in zip(DOING, ("p_survive", "p_enact"), strict=True)
        if (found := _published(facts, *pair))
    ]
    [nights] = facts.rows(f"select count(distinct as_of) as nights from {FIRST_SAID}")
    silence = (
        "No published forecast has yet given a bill about 70%."
        if nights["nights"]
        else "The live record starts once the data runs past the day of our first published forecast. Every forecast "
        "is kept in a ledger that is never rewritten."
    )
    return [
        Section(
            "When we say 70%, does it happen?",
            [
                "These figures are for a made-up Congress." * is_simulated,
                *(
                    backtests
                    or [
                        f"No Congress that we did not tune on (the {ordinal(FIRST_REPORTED)} on) has ended here."
                    ]
                ),
                *(live or [silence]),
                f"Each Congress is forecast by models that saw only earlier ones. The design was chosen on the "
                f"{ordinal(FIRST_REPORTED - 1)} and before, so the figures below for those flatter us.",
            ],
        ),
        Section("What the measures mean", grids=[Grid(["Measure", "Meaning"], list(MEASURES.items()), 2)]),
    ]
