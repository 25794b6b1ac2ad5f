from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from congress_platform.features.bills.feature_names import FEATURES
from congress_platform.features.progress.names import PROGRESS_FEATURES
from congress_platform.models.reasons import at_introduction, since
from congress_platform.models.reasons.about import phrase_finders
from congress_platform.models.reasons.groups import DOWN, UP
from congress_platform_tests.support.pipeline import one, rows


def test_the_points_add_up_to_the_chance(demo):
    [(bills, worst)] = rows(
        demo,
        """select count(distinct bill_id), max(abs(total - 100 * if(target = 'enacted', p_enact, p_survive)))
        from (select bill_id, target, sum(points) as total from bill_reasons group by all)
        join bill_forecasts using (bill_id)""",
    )
    assert bills == one(demo, "select count(*) from bill_forecasts") and worst < 0.02


@pytest.mark.parametrize(
    ("words", "way"),
    [(" as chair ", UP), (", in the majority", UP), (", in the minority", DOWN), ("no action on it", DOWN)],
)
def test_no_reason_goes_against_common_sense(demo, words, way):
    found = rows(demo, f"select distinct sign(points) from bill_reasons where contains(reason, '{words}')")
    assert found == [(way,)]


def test_a_group_is_silent_when_no_fact_points_the_way_of_its_effect():
    chair = SimpleNamespace(
        **dict.fromkeys(FEATURES, 0),
        sponsor="Ann Alder",
        chaired="Bees",
        sponsors_committee="Bees",
        committee="Bees",
        has_roster=True,
    )
    vars(chair).update(sponsor_chairs=1, sponsor_seated=1, sponsor_in_majority=1, referral_count=1)
    group = at_introduction.GROUPS["sponsor"]
    assert group.sentence(chair, 2.0) == "It came from Ann Alder, as chair of Bees."
    assert group.sentence(chair, -2.0) is None


@pytest.mark.parametrize(
    ("groups", "known"),
    [(at_introduction.GROUPS, FEATURES), (since.GROUPS, [*PROGRESS_FEATURES, "first_survival"])],
)
def test_a_feature_speaks_once(groups, known):
    features = [name for group in groups.values() for name in group.features]
    assert len(features) == len(set(features)) and set(features) <= set(known)


def test_no_reason_shows_an_internal_name_or_an_empty_value(demo):
    assert (
        rows(
            demo, r"select reason from bill_reasons where regexp_matches(reason, '_|\bnan\b|None\.|\w-11\d')"
        )
        == []
    )


def test_the_words_named_are_the_titles_own_and_point_the_right_way():
    weights = pd.Series(
        {"honey": 0.5, "bees": 0.4, "honey_bees": 0.3, "tax": -0.9, "the": 2.0, "wasps": 0.01}
    )
    [phrases] = phrase_finders(pd.Series(["To end the tax on Honey Bees and wasps."]), weights)
    assert (phrases(UP), phrases(DOWN)) == (["Honey Bees"], ["tax"])


def test_the_planted_word_and_the_chair_are_named(demo):
    found = dict(
        rows(
            demo,
            """select regexp_extract(reason, '"(designate|abolish)', 1), avg(points) from bill_reasons
            where target = 'survived_committee' group by 1""",
        )
    )
    assert np.sign([found["designate"], found["abolish"]]).tolist() == [UP, DOWN]
    assert one(
        demo,
        """select bool_and(starts_with(reason, 'It came from ' || full_name) and chairs_committee) from bill_reasons
        join bill_metadata using (bill_id) join legislators on legislator_id = sponsor_id
        where contains(reason, ' as chair of the ') and not contains(reason, 'cosponsor')""",
    )
