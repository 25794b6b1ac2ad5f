"""Search, on a few made-up bills and members."""

import json
from types import SimpleNamespace

import pytest

from congress_platform.answers.lookup import Members, find_bill
from congress_platform.answers.lookup.bills import search_bills
from congress_platform.answers.lookup.index import search_tables
from congress_platform.core.database import memory_database
from congress_platform.core.errors import UserError

BILLS = {
    "hr1-116": ("To save bees.", None, "introduced"),
    "hr1-115": ("To save bees.", None, "introduced"),
    "s47-116": ("To save owls.", None, "introduced"),
    "hjres2-116": ("To count.", None, "introduced"),
    "hr3-115": ("To guard ponds.", "Protecting Our Newts and Ducks Act of 2017", "enacted"),
    "hr3-116": ("To dig.", "POND Act", "introduced"),
    "s3-116": ("To repeal the POND Act and HB 3.", "POND Act Repeal Act", "passed_senate"),
    "hr4-115": ("To check firearm sales.", "Careful Sales Act", "passed_house"),
    "hr4-116": ("To check firearm sales.", "Careful Sales Act of 2019", "introduced"),
    "hr5-116": ("To weigh hay.", "Fair Bales Act", "passed_house"),
    "hr6-116": ("To weigh hay well.", "Ann Alder Fair Bales Act", "enacted"),
    "hr8-116": ("To roof.", "Mend Each Ridge and Roof Yearly Act of 2020", "introduced"),
    "hr7-116": ("To mend.", "Mending Every Roof (MERRY Act) Act", "introduced"),
}
PEOPLE = """create table congresses as select unnest([115, 116]) as congress;
    create table legislators as select *, first_name || ' ' || last_name as full_name,
        null::text as middle_name, null as first_served_on
    from (values ('X1', 'José', 'Núñez', null), ('X2', 'Robert', 'Alder', 'Skip'), ('X3', 'Christine',
        'Alder', null), ('X4', 'Alder', 'O''Fir', null))
        as people (legislator_id, first_name, last_name, nickname);
    create table legislator_terms as select legislator_id, 116 as congress, 'house' as chamber,
        if(legislator_id = 'X3', 'NM', 'OH') as state,
        1 as district, 'Democrat' as party, date '2019-01-03' as started_on from legislators"""


@pytest.fixture(scope="module")
def small():
    with memory_database() as database:
        database.execute(PEOPLE)
        database.execute("create table given (bill_id text, title text, short_title text, stage text)")
        database.executemany(
            "insert into given values (?, ?, ?, ?)", [(key, *row) for key, row in BILLS.items()]
        )
        database.execute(
            """create table bills as select *, regexp_extract(bill_id, '[a-z]+') as bill_type,
                regexp_extract(bill_id, '[0-9]+')::int as number, bill_id[-3:]::int as congress, title as current_title,
                short_title as current_short_title, []::text[] as short_titles, false as is_reserved,
                true as can_become_law
            from given;
            create view bill_stages as from given;
            create view bill_actions as select 'hr3-115' as bill_id, 'Became Public Law No: 115-7.' as text;
            create view cosponsorships as select '' as bill_id, null as withdrawn_on"""
        )
        names, words = search_tables(SimpleNamespace(database=database))
        database.register("bill_names", names.assign(congress=names.bill_id.str[-3:].astype(int)))
        database.register("search_words", words)
        yield database


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("x1", "X1"),
        ("jose nunez", "X1"),
        ("NÚÑEZ", "X1"),
        ("Bob Alder", "X2"),
        ("skip alder", "X2"),
        ("Alder, Chris", "X3"),
        ("Rep. Alder (D-NM-1)", "X3"),
        ("Alder, D-NM", "X3"),
        ("alder oh", "X2"),
        ("Alder of New Mexico", "X3"),
        ("new mexico", "X3"),
        ("NM", "X3"),
        ("O\u2019Fir", "X4"),
    ],
)
def test_members_are_found_as_people_type_them(small, typed, expected):
    assert Members(small).find(typed) == expected


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Alder", "fits 2 members: X2 Robert Alder .*X3"),
        ("Ohio", "fits 3 members"),
        ("Nunes", "Did you mean X1"),
        ("", "No member"),
        ("Ann Nunez", "No member"),
    ],
)
def test_an_unclear_name_lists_the_candidates(small, typed, message):
    with pytest.raises(UserError, match=message):
        Members(small).find(typed)


@pytest.mark.parametrize(
    ("expected", "spellings"),
    [
        (
            "hr1-115",
            "hr1-115|H.R. 1 (115th)|hr 1 115|115th Congress H.R. 1|H.R. 1, 115th Cong. (2017)|HR 1 (2018)",
        ),
        (
            "hr1-115",
            "https://www.congress.gov/bill/115th-congress/house-bill/1/text?s=1|govtrack.us/congress/bills/115/hr1",
        ),
        ("hr1-116", "H.R. 1|HR-1|House Bill 1|House Bill No. 1|h.r.1|BEES|saving a bee"),
        ("hr3-116", "HB 3|H.B. 3"),
        ("s47-116", "s 47|SB47|Senate Bill 47"),
        ("hjres2-116", "H. J. Res. 2|HJR 2|House Joint Resolution 2"),
        ("hr3-115", "Public Law 115-7|P.L. 115\u20137|Pub. L. No. 115-7|H.R. 3 - Protecting Our Newts"),
        (
            "hr3-115",
            "POND Act|pond|congress.gov/115/plaws/publ7/PLAW-115publ7.pdf",
        ),  # the law, by its initials
        ("hr4-115", "Careful Sales Act|careful sales"),  # it got further
        ("hr4-116", "Careful Sales Act of 2019"),
        ("hr6-116", "Fair Bales Act"),  # it became law under a longer name
        ("hr7-116", "MERRY Act"),  # the very word before initials
    ],
)
def test_bills_are_found_as_people_type_them(small, expected, spellings):
    assert {typed: find_bill(small, typed) for typed in spellings.split("|")} == dict.fromkeys(
        spellings.split("|"), expected
    )


def test_namesakes_come_before_bills_that_mention_them_and_the_name_that_matched_is_given(small):
    assert [(match.bill_id, match.name) for match in search_bills(small, "POND Act")] == [
        ("hr3-115", "Protecting Our Newts and Ducks Act of 2017"),
        ("hr3-116", "POND Act"),
        ("s3-116", "POND Act Repeal Act"),
    ]


def test_words_are_whole_and_may_be_synonyms_in_different_titles(small):
    assert [match.bill_id for match in search_bills(small, "careful gun checks")] == ["hr4-115", "hr4-116"]
    assert search_bills(small, "owl") and not search_bills(small, "ow")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("s 48", "nearest: s47-116"),
        ("save", "fits 3 bills"),
        ("owls and bats", "nearest: s47-116"),
        ("carefull sales", "nearest: hr4-115"),
        ("' or 1=1 --", "No bill"),
        ("HB 2", "no bill hr2-116"),
        ("Public Law 115-8", "no Public Law 115-8"),
        ("https://www.congress.gov/member/pond", "not that of a bill"),
        ("the act", "Name a bill"),
    ],
)
def test_an_unclear_bill_gets_the_nearest(small, typed, message):
    with pytest.raises(UserError, match=message):
        find_bill(small, typed)


def test_the_command_lists_the_best_and_says_how_many_there_are(demo, cli):
    status, output, error = cli("search", "farm", "--home", demo.root, "--format", "json", "--limit", 3)
    whole = json.loads(cli("search", "farm", "--home", demo.root, "--format", "json", "--limit", 0)[1])
    assert status == 0 and json.loads(output) == whole[:3] and f"the best 3 of {len(whole):,} bills" in error
    assert "Did you mean 'farm'" in cli("search", "farrm", "--home", demo.root)[1]


def test_a_congress_is_preferred_but_a_name_never_falls_to_a_bill_that_mentions_it(small):
    assert find_bill(small, "POND Act", 116) == "hr3-116"
    assert find_bill(small, "Protecting Our Newts and Ducks Act", 116) == "hr3-115"
