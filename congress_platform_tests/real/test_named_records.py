"""The records that are known to be awkward, and the same facts from two sources."""

import shutil
import zipfile

import pytest

from congress_platform_tests.real.conftest import link
from congress_platform_tests.support.pipeline import build, new_home, staged
from congress_platform_tests.support.records import write

JSON_BILLS = """hr1098-111 hr1-111 hr3590-111 hr10-110 hjres47-109 hr1-104 hr3695-106 hjres51-108 hr2642-110 hr98-106
    hres6-110 hres394-105 hr3926-108 hjres124-106 hr3-108 hr2-109 s1696-113 sjres10-113 hres611-105 hres611-106
    hr1495-110""".split()
XML_BILLS = """hr133-116 hr6322-116 hr6395-116 s1696-113 sjres10-113 s2943-114 s483-116 hres755-116 sres190-116
    hr3662-114 hr5602-114 s94-116 sjres72-116 s3641-115 s311-116 sjres7-116 hconres123-114""".split()
IN_BOTH_SCHEMAS = "hr1 hr4350 hr6658 s1260 s35 sconres14 sconres5 sconres7".split()


def with_samples(real_archive, folder, schema):
    for name in IN_BOTH_SCHEMAS:
        file = f"BILLSTATUS-117{name}.xml"
        write(
            folder / "bills/117" / file, (real_archive / f"samples/billstatus-{schema}" / file).read_bytes()
        )
    return link(real_archive, folder, "legislators/*", "committees/*")


@pytest.fixture(scope="module")
def govtrack(real_archive, parsed, tmp_path_factory):
    folder = tmp_path_factory.mktemp("govtrack")
    archive = link(
        real_archive,
        with_samples(real_archive, folder / "archive", "1.0.0"),
        *("votes/10[469]/*", "votes/11[0146]/*", "committees/membership/*", "fec/201[248]/*", "fec/2020/*"),
    )
    for bill_id, is_xml in [*((name, False) for name in JSON_BILLS), *((name, True) for name in XML_BILLS)]:
        name, congress = bill_id.split("-")
        kind = name.rstrip("0123456789")
        file, member = (f"govtrack-{congress}.zip", f"bills/{kind}/{name}/data.json")
        if is_xml:
            file, member = f"BILLSTATUS-{congress}-{kind}.zip", f"BILLSTATUS-{congress}{name}.xml"
        with zipfile.ZipFile(real_archive / "bills" / congress / file) as zipped:
            write(archive / "bills" / congress / member, zipped.read(member))
    return build(new_home(folder / "home", parsed), archive, "money_coverage")


@pytest.fixture(scope="module")
def voteview(real_archive, parsed, tmp_path_factory):
    """Voteview with no other record of the 111th or the 114th."""
    folder = tmp_path_factory.mktemp("voteview")
    archive = link(real_archive, with_samples(real_archive, folder / "archive", "3.0.0"), "voteview/S114_*")
    shutil.copy(real_archive / "samples/voteview/H111_rollcalls.csv", archive / "voteview")
    shutil.copy(real_archive / "samples/voteview/H118_rollcalls.csv", archive / "voteview")
    return build(new_home(folder / "home", parsed), archive)


@pytest.mark.parametrize(
    ("bill_id", "stage", "day"),
    [
        ("s2943-114", "agreed_by_both", "2016-12-08"),
        ("s483-116", "agreed_by_both", "2019-02-28"),
        ("hr2642-110", "agreed_by_both", "2008-06-26"),
        ("hr98-106", "agreed_by_both", None),
        ("hres755-116", "passed_house", "2019-12-18"),
        ("hres6-110", "passed_house", "2007-01-05"),
        ("hres394-105", "passed_house", "1998-03-26"),
        ("sres190-116", "passed_senate", "2019-05-06"),
        ("hr3926-108", "passed_senate", "2004-03-25"),
        ("hjres124-106", "passed_senate", "2000-11-03"),
        ("hr3662-114", "passed_house", "2016-02-02"),
        ("hr5602-114", "passed_senate", "2016-12-10"),
        ("s94-116", "passed_senate", None),
        ("sjres72-116", "passed_senate", None),
        ("s3641-115", "passed_senate", None),
        ("sjres7-116", "veto_sustained", "2019-05-02"),
        ("hr1495-110", "veto_overridden", "2007-11-08"),
        ("hr6395-116", "veto_overridden", None),
    ],
)
def test_named_stages(govtrack, bill_id, stage, day):
    stages = dict(
        staged(govtrack, f"select stage, reached_on::text from bill_stages where bill_id = '{bill_id}'")
    )
    assert "introduced" in stages and stages.get(stage) == day


def chairs(congress, committee, day):
    return (
        f"select string_agg(legislator_id) from committee_seats where congress = {congress} and is_chair "
        f"and committee_id = '{committee}' and started_on <= '{day}' and '{day}' < ended_on"
    )


def arrival(member):
    terms = f"legislator_terms where legislator_id = '{member}' and chamber = 'senate'"
    return f"select min(started_on)::text from {terms}"


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("select count(*) from bill_events where bill_id = 's311-116' and event = 'cloture_rejected'", 2),
        (arrival("M001141"), "2000-07-27"),
        ("select first_served_on::text from legislators where legislator_id = 'M001141'", "2000-07-27"),
        (arrival("F000438"), "1996-06-13"),
        (arrival("B000953"), "1996-11-27"),
        ("select max(ended_on)::text from committee_seats where legislator_id = 'C000984'", "2019-10-17"),
        (chairs(114, "HSGO", "2015-03-01"), "C001076"),
        (chairs(115, "JSTX", "2017-06-01"), "B000755"),
        (chairs(115, "SSRA", "2017-06-01"), "S000320"),
        ("select category from roll_calls where roll_call_id = 'h119-104.1995'", "quorum"),
        ("select category from roll_calls where roll_call_id = 'h1-109.2005'", "quorum"),
        ("select category from roll_calls where roll_call_id = 'h2-104.1995'", "leadership"),
        ("select result from roll_calls where roll_call_id = 'h640-110.2008'", "Vacated"),
        ("select bill_id from roll_calls where roll_call_id = 's17-106.1999'", "hres611-105"),
        ("select summary like '%&%;%' from bill_summaries where bill_id = 'hconres123-114'", False),
    ],
)
def test_named_people_votes_and_texts(govtrack, query, expected):
    assert staged(govtrack, query) == [(expected,)]


def test_named_money(govtrack):
    assert staged(
        govtrack,
        "select round(receipts) from member_money "
        "where (congress, legislator_id) in ((113, 'S000051'), (116, 'J000300')) order by congress",
    ) == [(1_696_689,), (25_688_282,)]
    edge = "select amount from donor_edges where (cycle, donor_id, legislator_id) = (2020, 'C00438754', 'M001165')"
    assert staged(govtrack, edge) == [(10_000,)]
    assert staged(govtrack, "select reported_gifts < 5e8 from money_coverage where cycle = 2020") == [(True,)]


def test_an_expulsion_needs_two_thirds(voteview):
    assert staged(voteview, "select threshold from roll_calls where roll_call_id = 'h691-118.2023'") == [
        ("2/3",)
    ]


@pytest.mark.parametrize(
    ("bill_id", "claim"),
    [
        ("hr1098-111", "not reported"),
        ("hr1-111", "enacted and survived_committee and not reported"),
        ("hr3590-111", "title like '%homebuyers%' and current_title like '%Patient Protection%'"),
        ("hr10-110", "is_reserved and sponsor_id is not null"),
        ("hjres47-109", "sponsor_id is null and not is_reserved"),
        ("s1696-113", "sponsor_id = 'B001277'"),
        ("sjres10-113", "sponsor_id = 'M000639'"),
        ("hr3-108", "is_reserved"),
        ("hr2-109", "is_reserved"),
        ("s94-116", "survived_committee and not passed_origin"),
        ("hr1-104", "sponsor_id = 'S001144'"),
        ("hr3695-106", "sponsor_id is not null"),
        ("hr133-116", "enacted_on = '2020-12-27' and is_final"),
        ("hr6395-116", "passed_origin and not enacted and not is_final"),
        ("hr6322-116", "passed_origin and enacted"),
        ("hjres51-108", "passed_origin and enacted"),
    ],
)
def test_named_bills(govtrack, bill_id, claim):
    assert staged(
        govtrack, f"select {claim} from bills join bill_outcomes using (bill_id) where bill_id = '{bill_id}'"
    ) == [(True,)]


def test_the_senate_changed_hands_twice_in_the_107th(govtrack):
    found = staged(
        govtrack,
        "select started_on::text, majority_party from chamber_majorities where congress = 107 "
        "and chamber = 'senate' order by 1",
    )
    assert found == [("2001-01-03", "Democrat"), ("2001-01-20", "Republican"), ("2001-06-06", "Democrat")]
    chairs = (
        "select last_name from committee_seats join legislators using (legislator_id) "
        "where congress = 107 and committee_id = 'SSJU' and is_chair order by started_on"
    )
    assert staged(govtrack, chairs) == [("Leahy",), ("Hatch",), ("Leahy",)]


@pytest.mark.parametrize(
    ("query", "is_settled"),
    [
        ("select * exclude (updated_on, current_title, short_titles) from bills", True),
        ("from bill_stages", True),
        ("from referrals", True),
        ("from cosponsorships", False),
        ("select * exclude (sequence) from bill_actions", False),
        ("select bill_id, subject from bill_subjects", False),
        ("select bill_id, related_bill_id, relationship from related_bills", False),
    ],
)
def test_both_schemas_give_the_same_rows(govtrack, voteview, query, is_settled):
    """The 3.0.0 copies were taken months later, and by then the publisher had added and revised rows."""
    old, new = (
        {*map(str, staged(home, f"from ({query}) where bill_id like '%-117'"))}
        for home in (govtrack, voteview)
    )
    assert old and len(old & new) >= len(old) * (1 if is_settled else 0.98)
    assert len(old) >= len(new) * (1 if is_settled else 0.8)


def test_voteview_alone_gives_govtracks_ids_links_and_positions(govtrack, voteview):
    for query in (
        "select roll_call_id, voted_on, bill_id, yeas, nays from roll_calls",
        "select roll_call_id, legislator_id, position from member_votes",
    ):
        expected, found = (
            staged(home, f"{query} where roll_call_id like 's%-114.%' order by all")
            for home in (govtrack, voteview)
        )
        assert found == expected != []


def agreement(govtrack, other, pattern, columns="category, threshold"):
    query = f"select roll_call_id, {columns} from roll_calls where roll_call_id like '{pattern}'"
    found = set(staged(other, query))
    return len(found & set(staged(govtrack, query))) / len(found)


def test_voteview_gives_govtracks_category_and_threshold(govtrack, voteview, real_slice):
    assert agreement(govtrack, voteview, "h%-111.%") >= 0.97
    assert agreement(govtrack, voteview, "s%-114.%", "category") >= 0.97
    # Only the bills' own records tell of every agreement to require sixty votes; the slice has the Senate's.
    assert agreement(govtrack, real_slice, "s%-114.%") > agreement(govtrack, voteview, "s%-114.%") >= 0.9
