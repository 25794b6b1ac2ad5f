import json

import pytest

from congress_platform.checks.raw import SMALLEST_SHARE_KEPT, shares_kept
from congress_platform.core.errors import UserError
from congress_platform.sources import archive as archive_module
from congress_platform.sources.catalog import SOURCES
from congress_platform.sources.ingest import ingest
from congress_platform_tests.support.records import json_bill, roll_call, write, write_zip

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
        (json_bill(0), "no bill has the number 0"),
        (json_bill(9, updated_at="2105-01-01"), "2105-01-01 cannot be the day"),
        (json_bill(9, introduced_at="2021-02-01"), "outside Congress 112"),
        (json_bill(9, introduced_at="0211-02-01"), "0211-02-01 cannot be the day"),
        (json_bill(9, cosponsors=[{"sponsored_at": "9999-01-01"}]), "9999-01-01 cannot be the day"),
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
    ("fields", "reason"),
    [
        ({"chamber": "x"}, "'x' is not a chamber"),
        ({"vote_id": "s2-112.2011"}, "is not the id of a roll call in this chamber"),
        ({"date": "2105-03-27"}, "cannot be the day"),
        ({"date": "2015-03-27"}, "outside Congress 112"),
        ({"votes": {"Yea": [{"id": "X1"}], "Nay": [{"id": "X1"}]}}, "lists a member twice"),
        ({"votes": {"Yea": [{"id": f"X{n}"} for n in range(442)]}}, "more than 441 votes"),
    ],
)
def test_a_roll_call_that_cannot_be_true_is_set_aside(archive, parse, fields, reason):
    bad = json.loads(roll_call("h2-112.2011", "2011-01-05", {})) | fields
    rolls = {"h1/data.json": roll_call("h1-112.2011", "2011-01-05", {}), "h2/data.json": json.dumps(bad)}
    write_zip(archive / "votes/112/votes.zip", rolls)
    found = parse("govtrack_votes")
    assert len(found["roll_calls"]) == 1 and reason in found["set_aside"][0]["reason"]


def test_an_impossible_term_or_post_is_set_aside_and_its_member_stays(archive, parse):
    person = """- id: {bioguide: X000001}
  name: {last: Alder}
  terms: [{type: rep, start: 2009-01-03, end: 2011-01-03, state: OH}, {type: rep, start: 2011-01-03, end: 9999-01-03}]
  leadership_roles: [{title: Speaker, start: 2011-01-03, end: 9999-01-03}]"""
    write(archive / "legislators/legislators-current.yaml", person)
    found = parse("legislators")
    assert [len(found[name]) for name in ("people", "terms", "leadership_roles", "set_aside")] == [1, 1, 0, 2]


def test_a_seat_on_no_possible_committee_is_set_aside(archive, parse):
    write(archive / "committees/membership/2011-02-01.yaml", "HSAG: [{bioguide: X1}]\nx: [{bioguide: X1}]")
    found = parse("rosters")
    assert ([row["committee_id"] for row in found["seats"]], len(found["set_aside"])) == (["HSAG"], 1)


def test_shrinkage_is_judged_for_each_type_of_bill(archive, tmp_path):
    def shares(kinds):
        records = {
            f"bills/{kind}/{n}/data.json": json_bill(n, bill_type=kind)
            for kind, numbers in kinds.items()
            for n in numbers
        }
        write_zip(archive / ZIP, records)
        [load] = ingest(SOURCES["govtrack_bills"], archive, tmp_path / "raw", [112])
        release.setdefault("raw_rows", {load.source: {"112": load.rows}})
        release.setdefault("raw_groups", {load.source: {"112": load.groups}})
        return {name: share for name, share in shares_kept(load, release) if share < SMALLEST_SHARE_KEPT}

    release, house = {}, range(1, 201)
    assert shares({"hr": house, "hjres": range(1, 13), "sjres": [1]}) == {}
    assert shares({"hr": house}) == {"112 bills hjres": 0, "112 bills sjres": 0}
    assert shares({"hr": house, "hjres": range(1, 7), "sjres": [1]}) == {"112 bills hjres": 0.5}
    assert shares({"hr": house, "hjres": range(1, 13), "sjres": [0]}) == {}  # set aside, and named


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
