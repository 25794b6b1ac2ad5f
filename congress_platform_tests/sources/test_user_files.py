import pytest
from hypothesis import given
from hypothesis import strategies as st

from congress_platform.core.errors import UserError
from congress_platform.sources.user_files import decode, read_rows, read_sheets
from congress_platform_tests.support.records import workbook, write

NEEDED = {"member": ("member", "name"), "position": ("position",)}
CELLS = [["member", "position", "note"], ["José Núñez", "yea", "\u201cfirm\u201d"], ["O\u2019Fir", "1", ""]]
CLEAN = "".join(",".join(row) + "\n" for row in CELLS)
ROWS = [dict(zip(CELLS[0], row, strict=True)) for row in CELLS[1:]]


def read(path):
    return [row for _, row in read_rows(path, NEEDED, ["yea", "nay"])]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("\n", "\r\n"),
        CLEAN.replace(",", "\t").replace("\n", "\r").rstrip("\r"),
        "Whip list,,\n\n" + CLEAN.replace("member,position", "Name, POSITION") + ",,\n\n",
    ],
)
def test_a_saved_file_reads_as_the_clean_one(tmp_path, saved, encoding):
    assert read(write(tmp_path / "list.csv", saved.encode(encoding))) == ROWS


@given(
    st.text('abcdeNOP ,.;\n"éñáü\u2019\u201c\u201d\u2014§', max_size=300),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_text_comes_back_as_it_was_typed(text, encoding):
    assert decode(f"name\n{text}".encode(encoding), "file") == f"name\n{text}"


def test_a_workbook_is_read_from_the_sheet_that_has_the_columns(tmp_path):
    sheet = [["Whip list"], [], *CELLS[:2], [CELLS[2][0], 1]]
    assert read(workbook(tmp_path / "list.xls", [["Notes"]], sheet)) == ROWS
    assert "Núñez" in "".join(read_sheets(tmp_path / "list.xls"))
    with pytest.raises(UserError, match="has 2 sheets"):
        read(workbook(tmp_path / "list.xls", sheet, sheet))


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ('B,yea,"says so\nC,nay,\n', "row 3: a quote is opened"),
        ('B,yea,"says so', "row 3: a quote is opened"),
        ('B,yea,"says so\nC,nay,\nD,nay,"a, b"\n', "row 3: a quote is opened"),
        ('B,yea,"says so\nC,nay,5 ft 9"\n', "row 3: a quote is opened"),
        pytest.param("B,yea," + "x" * 200_000, "row 3: a cell has over 131,072 characters", id="a long cell"),
    ],
)
def test_rows_are_never_dropped_in_silence(tmp_path, rows, message):
    with pytest.raises(UserError, match=message):
        read(write(tmp_path / "list.csv", f"member,position,note\nA,yea,\n{rows}"))


def test_a_note_may_have_several_lines(tmp_path):
    content = 'member,position,note\nA,yea,"Called twice.\nFirm, she says, for now."\nB,nay,\n'
    assert [row["member"] for row in read(write(tmp_path / "list.csv", content))] == ["A", "B"]


@pytest.mark.parametrize(
    ("name", "message"), [("list.csv", "is not text"), ("list.xlsx", "not a readable workbook")]
)
def test_what_is_neither_text_nor_a_workbook_is_refused(tmp_path, name, message):
    with pytest.raises(UserError, match=message):
        read(write(tmp_path / name, bytes(range(256))))


def test_labels_come_from_any_such_file_and_a_misspelt_one_is_set_aside(archive, parse):
    write(archive / "labels/a.txt", "Bill ID\tCategory\nhr1-112\tTrivial\n".encode("utf-16"))
    write(archive / "labels/b.csv", "bill_id,category\nhr3-112,trivail\n")
    write(archive / "labels/~$c.xlsx", "Excel's lock")
    workbook(archive / "labels/c.xls", [["bill_id", "category"], ["hr2-112", "important"]])
    found = parse("labels")
    assert [row["bill_id"] for row in found["labels"]] == ["hr1-112", "hr2-112"]
    assert [(row["file"], row["record"]) for row in found["set_aside"]] == [("labels/b.csv", "row 2")]
