import json

import pytest

from congress_platform.core.errors import UserError
from congress_platform.sources import archive as archive_module
from congress_platform.sources.catalog import SOURCES
from congress_platform.sources.ingest import ingest
from congress_platform_tests.support.records import json_bill, write, write_zip

ZIP = "bills/112/govtrack-112.zip"


def bills(count):
    return {f"bills/hr/hr{n}/data.json": json_bill(n) for n in range(1, count + 1)}


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ('{"bill_type": "hr"', "unexpected end"),
        ("[]", "list indices"),
        (json.dumps({"bill_type": "hr", "number": 9, "congress": 112}), "no 'introduced_at'"),
        (json_bill(9, congress=111), "belongs to Congress 111"),
        (json_bill(9, actions=[{"acted_at": "2011-02-30", "text": "x"}]), "'2011-02-30' is not a date"),
        (json_bill(9, subjects=[{"name": "x"}]), "expected text"),
        (json_bill(10**12), "whole number"),
    ],
)
def test_a_malformed_record_is_set_aside_whole(archive, parse, content, reason):
    write_zip(archive / ZIP, {**bills(2), "bills/hr/hr9/data.json": content})
    found = parse("govtrack_bills")
    assert len(found["bills"]) == len(found["titles"]) == 2
    [aside] = found["set_aside"]
    assert aside["file"] == f"{ZIP}/bills/hr/hr9/data.json"
    assert reason in aside["reason"]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-40]), "govtrack-112.zip is a broken zip"),
        (
            lambda path: path.write_bytes(path.read_bytes()[:70] + b"xxxx" + path.read_bytes()[74:]),
            "govtrack-112.zip is a broken zip",
        ),
        (
            lambda path: write_zip(path, {**bills(20), **{f"{n}.json": "{" for n in range(11)}}),
            f"11 of 31 records in {ZIP}",
        ),
        (lambda path: write_zip(path, {"1.json": "{"}), f"1 of 1 records in {ZIP}"),
    ],
)
def test_a_broken_file_fails_by_name_and_the_last_tables_stay(archive, parse, tmp_path, damage, message):
    path = write_zip(archive / ZIP, bills(3))
    parse("govtrack_bills")
    table = tmp_path / "raw/govtrack_bills/112/bills.parquet"
    before = table.read_bytes()
    damage(path)
    with pytest.raises(UserError, match=message):
        parse("govtrack_bills")
    assert table.read_bytes() == before


def test_a_path_in_a_zip_never_reaches_the_disk(archive, parse, tmp_path):
    write_zip(archive / ZIP, {"../../../escaped.json": json_bill(1), "__MACOSX/._data.json": "junk"})
    found = parse("govtrack_bills")
    assert (len(found["bills"]), found["set_aside"]) == (1, [])
    assert not list(tmp_path.rglob("escaped.json"))


@pytest.mark.parametrize("limit", ["MAX_FILE_BYTES", "MAX_EXPANDED_BYTES"])
def test_sizes_are_limited(archive, parse, monkeypatch, limit):
    write_zip(archive / ZIP, bills(1))
    monkeypatch.setattr(archive_module, limit, 100)
    with pytest.raises(UserError, match="over the limit of 100"):
        parse("govtrack_bills")


def test_absence_is_recorded(archive, tmp_path):
    write_zip(archive / ZIP, bills(1))
    loads = ingest(SOURCES["govtrack_bills"], archive, tmp_path / "raw", [111, 112])
    assert {load.partition: load.absent for load in loads} == {"111": True, "112": False}


@pytest.mark.parametrize(
    ("source", "file", "content", "message"),
    [
        ("legislators", "legislators/legislators-current.yaml", "- id: [", "not valid YAML"),
        ("legislators", "legislators/legislators-current.yaml", "<html>", "does not hold a list"),
        ("rosters", "committees/membership/latest.yaml", "{}", "needs the day of its roster"),
        ("assignments", "committees/house_assignments.xls", "<html>", "not a readable workbook"),
        ("voteview", "voteview/S112_votes.csv", "congress,chamber\n", "no header with the columns cast_code"),
    ],
)
def test_a_file_of_the_wrong_kind_is_named(archive, parse, source, file, content, message):
    write(archive / file, content)
    with pytest.raises(UserError, match=f"{file}.* {message}"):
        parse(source)
