import pytest

from congress_platform.sources import bill_text
from congress_platform.sources.bill_text import parse_text
from congress_platform_tests.support.records import change_zip, write, write_zip

COVER = """[Congressional Bills 112th Congress]\n[From the U.S. Government Publishing Office]\nA BILL To ferry.
    Be it enacted by the Senate and House of Representatives of the
United States of America in Congress assembled,\n"""


def read(name, text):
    """Whether it is a whole text, and its body."""
    return parse_text(text.encode(), f"BILLS-112{name}", "112")["texts"][0][-2:]


def test_struck_xml_is_not_the_bill():
    xml = """<bill><legis-body changed="deleted"><section>The old bill.</section></legis-body><legis-body>
        <section changed="deleted">Gone <paragraph changed="not-changed">Kept
            <clause changed="deleted">gone</clause> too.</paragraph> gone.</section>
        <section changed="added">Pay
            <deleted-phrase>five</deleted-phrase><added-phrase>ten</added-phrase> dollars.</section>
    </legis-body></bill>"""
    assert read("s1rs.xml", xml) == (True, "Kept too. Pay ten dollars.")


def test_an_enrolled_bill_in_uslm_is_read():
    xml = """<bill xmlns="http://schemas.gpo.gov/xml/uslm"><meta>Public domain</meta><main>
        <longTitle>An Act</longTitle><enactingFormula>Be it enacted,</enactingFormula>
        <section><num>SECTION 1. </num><content>A rule.</content></section></main>
        <signatures>Speaker</signatures></bill>"""
    assert read("s1enr.xml", xml) == (True, "SECTION 1. A rule.")


def test_struck_plain_text_is_not_the_bill_even_where_the_mark_is_left_open():
    text = (
        "<DELETED>SECTION 1. OLD.\n\nOlder.</DELETED>\n<DELETED>Sec. 1. Old.\n<DELETED>Sec. 2. Older\n  still.\n\n"
        "SECTION 1. NEW. Pay <DELETED>five </DELETED>ten dollars."
    )
    assert read("s1rs.txt", COVER + text) == (True, "SECTION 1. NEW. Pay ten dollars.")


@pytest.mark.parametrize(
    "ending",
    [
        "Passed the House of Representatives May 13, 2011.\n Attest:\n Clerk. 112th CONGRESS H. R. 1 AN ACT To ferry.",
        "Union Calendar No. 44\n112th CONGRESS\n 2d Session A BILL To ferry.",
        "Amend the title so as to read: ``A bill to row.''.",
        "Speaker of the House of Representatives.\n\n Vice President of the United States and President of the Senate.",
    ],
)
def test_endorsements_are_not_the_bill(ending):
    assert read("hr1eh.txt", f"{COVER}SECTION 1. A rule.\n\n{ending}") == (True, "SECTION 1. A rule.")


@pytest.mark.parametrize(
    ("instruction", "expected"),
    [
        ("Strike all after the enacting clause and insert the following:", (True, "A new rule.")),
        ("In lieu of the matter proposed to be inserted by the Senate, insert:", (True, "A new rule.")),
        ("At the end, add:", (False, "At the end, add: A new rule.")),
    ],
)
def test_an_amendment_is_a_whole_text_only_if_it_replaces_everything(instruction, expected):
    xml = f"""<amendment-doc><engrossed-amendment-body><section>That the bill do pass</section><amendment>
        <amendment-instruction>{instruction}</amendment-instruction>
        <amendment-block changed="added">A new rule.</amendment-block>
        </amendment></engrossed-amendment-body></amendment-doc>"""
    assert read("hr1eas2.xml", xml) == expected


def test_only_new_and_changed_texts_are_read_again(archive, parse, monkeypatch, tmp_path):
    def counting(data, file, partition):
        files.append(file.rpartition("112")[2])
        return parse_text(data, file, partition)

    def change(members):
        members |= {"BILLS-112hr2ih.txt": "Other", "BILLS-112hr1eh.txt": "Passed"}
        del members["BILLS-112hr3ih.txt"]

    files = []
    monkeypatch.setattr(bill_text, "parse_text", counting)
    zipped = write_zip(
        archive / "text/112/BILLS-112-1-hr.zip", {f"BILLS-112hr{n}ih.txt": f"Text{n}" for n in (1, 2, 3)}
    )
    write(archive / "text/112/BILLS-112s1is.txt", "Loose")
    parse("bill_text")
    change_zip(zipped, change)
    files.clear()
    texts = parse("bill_text")["texts"]
    assert files == ["hr2ih.txt", "hr1eh.txt"]
    assert [row["body"] for row in texts] == ["Text1", "Other", "Passed", "Loose"]

    # A table that is not as it was left is no source.
    (tmp_path / "raw/bill_text/112/texts.parquet").write_bytes(b"damaged")
    files.clear()
    assert parse("bill_text")["texts"] == texts and len(files) == 4
