"""What later Congresses' models may learn from."""

import pandas as pd

from congress_platform.timeline.record import Record


def training_outcomes(record: Record) -> pd.DataFrame:
    """The outcomes of Congresses that have ended; one that is still open is null.

    A Congress whose files stop before its end gives nothing, not even its successes.
    """
    return record.query(
        """select bill_id, congress, survived_committee, passed_origin, case when is_final then enacted end as enacted
        from bill_outcomes join congresses using (congress) where has_ended order by bill_id"""
    )


def forecast_days(record: Record) -> pd.DataFrame:
    """The Congresses to forecast, which are the newest with bills and any still open, and their data's last day."""
    return record.query(
        """select congress, complete_through as as_of, congress = max(congress) over () as is_newest
        from congresses semi join (from bills where not is_reserved) using (congress) qualify is_open or is_newest"""
    )
