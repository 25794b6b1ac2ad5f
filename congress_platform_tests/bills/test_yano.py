import pandas as pd

from congress_platform.bills.yano import YanoMetadata, metadata_indicators
from congress_platform.timeline.record import Record
from congress_platform_tests.support.pipeline import result, rows


def test_the_eleven_families():
    bill = {
        "congress": 111,
        "introduced_on": pd.Timestamp("2011-01-02"),
        "sponsor_id": "X1",
        "party": "Democrat",
        "state": "OH",
    }
    bills = pd.DataFrame(
        [
            {**bill, "in_majority": True, "on_committee": True, "chairs_committee": chairs}
            for chairs in (True, False)
        ]
    )
    chair, member = (set(row.dropna().str.strip()) for _, row in metadata_indicators(bills).iterrows())
    assert len(chair) == 11
    assert {"year 2", "month 1", "majority sponsor X1"} <= member
    assert chair - member == {"chairs committee", "chairing sponsor X1"}


def test_the_planted_power_of_chairs_is_recovered(demo):
    bills = result(demo, "bill_metadata").merge(
        Record(demo.marts, ["bill_outcomes", "congresses"]).training_outcomes(114)
    )
    bills["introduced_on"] = pd.to_datetime(bills.introduced_on)
    model = YanoMetadata().fit(bills, bills.survived_committee.to_numpy())
    weights = pd.Series(model.fitted_["weights"], model.vocabulary_.str.strip())
    assert weights.idxmax() == "chairs committee"


def test_the_model_beats_the_base_rate_and_only_ended_congresses_are_scored(demo):
    losses = dict(
        rows(
            demo,
            "select model, avg(value) from metrics where task = 'survived_committee' and metric = 'log_loss' and split like '11_:hr' group by 1",
        )
    )
    assert losses["yano_metadata"] < 0.95 * losses["base_rate"]
    assert rows(
        demo, "select distinct split from metrics where task = 'enacted' and split like '11_:hr' order by 1"
    ) == [("112:hr",), ("113:hr",)]


def test_open_bills_are_forecast_and_what_has_happened_is_certain(demo):
    assert rows(demo, "select bill_id from bill_forecasts order by 1") == rows(
        demo, "select bill_id from bills where congress = 114 order by 1"
    )
    assert rows(
        demo,
        """select bool_and((p_survive = 1) = survived_committee), bool_and((p_enact = 1) = enacted), bool_and(p_enact > 0)
        from bill_forecasts join bill_outcomes using (bill_id)""",
    ) == [(True, True, True)]
