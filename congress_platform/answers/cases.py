"""What the backtests are scored on: a row per case, with its outcome, our chance and the baseline's."""

from congress_platform.core.congresses import FIRST_REPORTED

SPLIT = (
    f"case when not has_ended then 'open' when congress < {FIRST_REPORTED} then 'design' else 'report' end"
)

BILL_LABELS = f"""
    select bill_id, congress, bill_type, can_become_law, is_original_measure, {SPLIT} as split,
        if(has_ended, survived_committee, null) as survived_committee,
        if(has_ended and is_final and can_become_law, enacted, null) as enacted,
        enacted_as_filed or was_carried as enacted_any
    from bills join bill_outcomes using (bill_id, congress) join congresses using (congress)
    left join route_outcomes using (bill_id, congress) where not is_reserved
"""
BILL_PREDICTIONS = """
    select bill_id, target, max(probability) filter (model = 'best') as probability,
        max(probability) filter (model = 'base_rate') as baseline
    from bill_backtests where model in ('best', 'base_rate') group by all
"""
BILL_CASES = f"""
    select bill_id, target, congress, split, bill_type, can_become_law, probability as ours, baseline,
        case target when 'enacted' then enacted when 'enacted_any' then enacted_any else survived_committee end
            as outcome
    from ({BILL_PREDICTIONS}) join ({BILL_LABELS}) using (bill_id) where outcome is not null
"""

VOTE_PREDICTIONS = """
    select roll_call_id, legislator_id, max(p_yea) filter (model = 'best') as probability,
        max(p_yea) filter (model = 'party_rule') as baseline
    from vote_backtests where model in ('best', 'party_rule') group by all
"""
VOTE_LABELS = f"""
    select roll_call_id, legislator_id, congress, bill_id, voted_on, category, is_contested,
        {SPLIT} as split, position = 'yea' as yea
    from member_votes semi join vote_backtests using (roll_call_id, legislator_id)
    join vote_splits using (roll_call_id, congress) join congresses using (congress)
"""
VOTE_CASES = f"""
    select roll_call_id, legislator_id, congress, split, bill_place, is_contested, probability as ours, baseline,
        yea as outcome
    from ({VOTE_PREDICTIONS}) join ({VOTE_LABELS}) using (roll_call_id, legislator_id)
    join (select roll_call_id, min(place) over (partition by bill_id) as bill_place from vote_splits)
        using (roll_call_id)
"""
