from datetime import date

import pytest

from congress_platform.simulation.archive import simulate
from congress_platform.simulation.bill_files import billstatus_xml
from congress_platform.sources.archive import congresses_in
from congress_platform.sources.bill_text import parse_text
from congress_platform.sources.billstatus import parse_bill
from congress_platform_tests.support.records import json_bill, roll_call, write, write_zip, xml_bill


def test_both_schemas_give_the_same_rows_whatever_version_they_declare():
    for bill in simulate(house_bills=40)[0].bills:
        old, new = (billstatus_xml(bill, date(2012, 1, 1), schema) for schema in ("1.0.0", "3.0.0"))
        expected = parse_bill(new, "file", "111")
        assert (
            expected["actions"][0][6]
            and expected["committees"]
            and expected["subjects"]
            and expected["summaries"]
        )
        assert parse_bill(old, "file", "111") == expected
        assert parse_bill(new.replace(b"3.0.0", b"1.0.0"), "file", "111") == expected


def test_what_amendments_and_related_bills_nest_is_not_the_bills():
    nested = """<sponsors><item><bioguideId>Z000009</bioguideId></item></sponsors>
        <titles><item><title>Not mine</title></item></titles>
        <actions><actions><item><actionDate>2011-05-01</actionDate>
            <text>Agreed. Record Vote Number: 4.</text></item></actions></actions>"""
    inside = f"""<amendments><amendment>{nested}</amendment></amendments>
        <relatedBills><item><type>S</type><number>7</number><congress>112</congress>{nested}</item></relatedBills>"""
    found = parse_bill(xml_bill(1, inside=inside).encode(), "file", "112")
    assert found["sponsors"] == found["titles"] == found["actions"] == []
    assert found["related_bills"][0][1] == "s7-112"
    assert found["amendment_votes"][0][1:] == (date(2011, 5, 1), "Agreed. Record Vote Number: 4.", "Z000009")


@pytest.mark.parametrize("top", ["", "data/"])
def test_a_scrapers_data_tree_works_as_it_is(archive, parse, top):
    bill = archive / f"{top}112/bills/hr/hr1"
    write(bill / "data.json", json_bill(1))
    write(bill / "fdsys_billstatus.xml", xml_bill(1))
    write(bill / "data.xml", "<bill/>")
    write(bill / "text-versions/ih/data.json", "{}")
    write(bill / "text-versions/ih/document.txt", "As introduced.")
    write(bill / "text-versions/rh/document.txt", "As reported.")
    write(archive / f"{top}112/votes/2011/h1/data.json", roll_call("h1-112.2011", "2011-01-05", {}))
    assert congresses_in(archive) == [112]
    for source, table in (
        ("govtrack_bills", "bills"),
        ("billstatus", "bills"),
        ("govtrack_votes", "roll_calls"),
        ("bill_text", "texts"),
    ):
        found = parse(source)
        assert (len(found[table]), found["set_aside"]) == (2 if table == "texts" else 1, [])


def test_every_version_is_read_and_its_dtd_is_not(archive, parse):
    dtd = write(archive / "bill.dtd", "this would not parse")
    xml = (
        f'<!DOCTYPE bill SYSTEM "{dtd}"><bill><form>Cover</form><legis-body><enum>1.</enum><text>A\n  '
        "rule.</text></legis-body></bill>"
    )
    write_zip(
        archive / "text/112/BILLS-112-1-hr.zip",
        {"BILLS-112hr1ih.xml": xml, "BILLS-112hr1eh.xml": xml, "BILLS-112hr2rfs2.xml": xml},
    )
    assert [(row["bill_id"], row["version"], row["body"]) for row in parse("bill_text")["texts"]] == [
        ("hr1-112", "ih", "1. A rule."),
        ("hr1-112", "eh", "1. A rule."),
        ("hr2-112", "rfs2", "1. A rule."),
    ]


def test_gpo_text_loses_its_cover():
    text = """[Congressional Bills 112th Congress]\n[From the U.S. Government Publishing Office]\nMr. Doe introduced
        Be it enacted by the Senate and House of Representatives of the\nUnited States of America in Congress assembled,
        SECTION 1. A rule.\n <all>"""
    assert parse_text(text.encode(), "BILLS-112hr1ih.txt", "112")["texts"][0][-1] == "SECTION 1. A rule."


def test_entities_are_never_expanded(archive, parse):
    secret = write(archive / "secret.txt", "secret")
    write(archive / "bills/112/BILLSTATUS-112hr1.xml", xml_bill(1))
    write(
        archive / "bills/112/BILLSTATUS-112hr2.xml",
        f'<!DOCTYPE x [<!ENTITY e SYSTEM "{secret}">]>' + xml_bill(2, inside="<title>&e;</title>"),
    )
    found = parse("billstatus")
    assert [row["bill_id"] for row in found["bills"]] == ["hr1-112"]
    assert "entities" in found["set_aside"][0]["reason"]


def test_a_summary_is_words_not_html():
    markup = "<p>The &quot;A&amp;amp;B&quot;&nbsp;Act caps &lt;5% of fees.</p><ul><li>Ends.</li></ul>"
    inside = f"<summaries><summary><text><![CDATA[{markup}]]></text></summary></summaries>"
    [row] = parse_bill(xml_bill(1, inside=inside).encode(), "file", "112")["summaries"]
    assert row[-1] == 'The "A&B" Act caps <5% of fees. Ends.'


def test_a_web_page_is_no_text_unless_it_wraps_gpos():
    with pytest.raises(ValueError, match="web page"):
        parse_text(b"\n<!DOCTYPE html><html><body>Page not found</body></html>", "BILLS-114hr1ih.txt", "114")
    page = (
        b"<html><body><pre>[Congressional Bills 114th Congress]\n[From the U.S. Government Publishing Office]\n"
        b"Be it enacted by both, in Congress assembled, Fish &amp; chips. &lt;all&gt;</pre></body></html>"
    )
    assert parse_text(page, "BILLS-114hr1ih.txt", "114")["texts"][0][-1] == "Fish & chips."
