"""Report cards of the 114th to 116th."""

from congress_platform import api
from congress_platform_tests.support.pipeline import rows


def test_the_speaker_is_called_that_and_misses_no_votes(last_three):
    pelosi = api.member("Pelosi", home=last_three.root)
    assert [post["started_on"] for post in pelosi["posts"] if post["office"] == "Speaker"] == [
        "2007-01-04",
        "2019-01-03",
    ]
    assert pelosi["card"]["was_speaker"] and pelosi["card"]["missed_share"] is None


def test_dissent_from_the_far_end_is_not_called_moderation(last_three):
    notes = [api.member(name, home=last_three.root)["note"] for name in ("Ocasio-Cortez", "Collin Peterson")]
    assert "look moderate" in notes[0] and notes[1] is None


def test_well_known_records(last_three):
    assert rows(
        last_three,
        """select arg_max(last_name, effectiveness), arg_max(last_name, bipartisanship),
            arg_max(last_name, missed_share)
        from member_report_cards join legislators using (legislator_id) where congress = 116 and chamber = 'senate'""",
    ) == [("Peters", "Collins", "Sanders")]
    against = api.member("McCain", 115, home=last_three.root)
    assert against["card"]["chamber"] == "senate" and against["card"]["missed_share"] > 0.3
