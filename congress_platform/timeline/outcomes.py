"""What later Congresses' models may learn from."""

import pandas as pd

from congress_platform.timeline.record import Record

MARTS = ("bill_outcomes", "bill_stages", "congresses")
NEARLY_WHOLE = 21  # days before a Congress's end that its files may stop, and still teach
TEACHES = f"complete_through >= ended_on - {NEARLY_WHOLE}"
STEPS = f"""
    select bill_id, congress, ended_on, has_ended, survived_committee_on, passed_origin_on, enacted, is_final,
        agreed_on, if(passages = 2, passed_last_on, null) as passed_both_on, coalesce(vetoed, false) as vetoed
    from bill_outcomes join congresses using (congress) left join (
        select bill_id, count(*) filter (stage in ('passed_house', 'passed_senate')) as passages,
            max(reached_on) filter (stage in ('passed_house', 'passed_senate')) as passed_last_on,
            max(reached_on) filter (stage = 'agreed_by_both') as agreed_on, bool_or(stage = 'vetoed') as vetoed
        from bill_stages group by bill_id
    ) using (bill_id) where {TEACHES}
"""


def training_outcomes(record: Record) -> pd.DataFrame:
    """The outcomes of Congresses that have ended, or whose files stop just short of it.

    There an open bill counts as law if both chambers had agreed and it was not vetoed, and as failed if they had not:
    to leave the open ones out would keep only successes. `vetoed` is null until the President has acted.
    """
    return record.query(
        f"""select bill_id, congress, survived_committee_on is not null as survived_committee,
            passed_origin_on is not null as passed_origin, passed_both_on is not null as passed_both,
            agreed_on is not null as agreed_by_both, if(vetoed or enacted, vetoed, null) as vetoed,
            case when is_final then enacted when not vetoed
                then agreed_on is not null and regexp_matches(bill_id, '^(hr|s|[hs]jres)[0-9]') end as enacted,
            survived_committee_on, has_ended
        from ({STEPS}) order by bill_id"""
    )


def step_days(record: Record) -> pd.DataFrame:
    """How many bills and joint resolutions took each step with so many days left, in those Congresses."""
    return record.query(
        f"""select congress, step, greatest(ended_on - day, 0) as days_left, count(*) as successes
        from (
            select congress, ended_on, survived_committee_on as survived_committee, passed_origin_on as passed_origin,
                passed_both_on as passed_both, agreed_on as agreed_by_both
            from ({STEPS}) where regexp_matches(bill_id, '^(hr|s|[hs]jres)[0-9]')
        ) unpivot (day for step in (survived_committee, passed_origin, passed_both, agreed_by_both)) group by all"""
    )


def forecast_days(record: Record) -> pd.DataFrame:
    """The Congresses to forecast, which are the newest with bills and any still open, and their data's last day."""
    return record.query(
        """select congress, complete_through as as_of, congress = max(congress) over () as is_newest
        from congresses semi join (from bills where not is_reserved) using (congress) qualify is_open or is_newest"""
    )
