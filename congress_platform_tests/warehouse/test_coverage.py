"""How far a Congress's data goes, and when it closes."""

import json

import pytest

from congress_platform.core.files import checksum
from congress_platform_tests.support.pipeline import build, new_home, staged
from congress_platform_tests.support.records import write, write_zip, xml_bill

PRESENTED = "".join(
    f"<item><actionDate>2016-12-20</actionDate><text>{text}</text></item>"
    for text in (
        "Presented to President.",
        "Passed Senate without amendment by Voice Vote.",
        "On passage Passed by voice vote.",
    )
)


@pytest.fixture(scope="module")
def home(tmp_path_factory, parsed):
    archive = tmp_path_factory.mktemp("archive")

    def downloaded(file, day):
        record = {"sha256": checksum(archive / file), "checked_at": f"{day}T12:00:00+00:00"}
        write(archive / f"downloads/{file}.json", json.dumps(record))

    def bills(congress, kind, stamps, checked=None, inside=""):
        file = f"bills/{congress}/BILLSTATUS-{congress}-{kind}.zip"
        members = {
            f"BILLSTATUS-{congress}{kind}{n}.xml": xml_bill(n, congress, inside, stamp).replace(
                ">HR<", f">{kind}<"
            )
            for n, stamp in enumerate(stamps, 1)
        }
        write_zip(archive / file, members)
        if checked:
            downloaded(file, checked)

    bills(110, "hr", ["2008-05-01", "2008-06-01", "2020-01-01"])
    bills(111, "hr", ["2010-06-08"] * 2)
    bills(111, "s", ["2010-06-01"] * 2)
    bills(111, "sjres", ["2009-03-01"] * 2)
    bills(112, "hr", ["2012-01-01"], "2013-01-08")
    bills(112, "s", ["2012-01-01"], "2013-01-01")
    bills(113, "hr", ["2020-01-01"])
    bills(114, "hr", ["2017-01-01"], "2017-03-01", f"<actions>{PRESENTED}</actions>")
    bills(115, "hr", ["2018-01-01"], "2018-06-08")
    write(archive / "legislators/legislators-current.yaml", "[]")
    downloaded("legislators/legislators-current.yaml", "2018-06-01")
    return build(new_home(tmp_path_factory.mktemp("home"), parsed), archive)


@pytest.mark.parametrize(
    ("congress", "day"),
    [
        pytest.param(110, "2008-06-01", id="no single record moves it"),
        pytest.param(111, "2010-06-01", id="the staler chamber's records"),
        pytest.param(112, "2013-01-01", id="the staler download"),
        pytest.param(113, "2013-02-01", id="a lone record"),
        pytest.param(115, "2018-06-01", id="the legislators"),
    ],
)
def test_the_data_is_as_fresh_as_its_stalest_essential_file(home, congress, day):
    found = staged(
        home, f"select complete_through::text, is_open from congresses where congress = {congress}"
    )
    assert found == [(day, True)]


def test_a_bill_that_was_presented_and_never_heard_of_lets_its_congress_close(home):
    assert staged(
        home,
        "select final_on::text, enacted, is_open from bill_outcomes join congresses using (congress) "
        "where congress = 114",
    ) == [("2017-01-19", False, False)]
