"""A tiny archive with one of each kind of fault that the real records have."""

import json

import xlwt
import yaml

from congress_platform.core.files import checksum
from congress_platform_tests.support.records import (
    MEMBERS_HEADER,
    ROLLCALLS_HEADER,
    VOTES_HEADER,
    json_bill,
    roll_call,
    write,
    write_zip,
    xml_bill,
)


def person(serial, last, *terms, **ids):
    return {
        "id": {"bioguide": f"X00000{serial}", "icpsr": serial, **ids},
        "name": {"first": "Ann", "last": last},
        "terms": list(terms),
    }


def term(kind, state, party, start="2011-01-05", end="2013-01-03", **more):
    return {"type": kind, "state": state, "party": party, "start": start, "end": end, **more}


def write_people(archive):
    next_term = {"start": "2013-01-03", "end": "2015-01-03"}
    switch = [
        {"start": "2011-01-05", "end": "2011-06-01", "party": "Republican"},
        {"start": "2011-06-01", "end": "2013-01-03", "party": "Independent", "caucus": "Democrat"},
    ]
    people = [
        person(
            1,
            "Alder",
            term("rep", "OH", "Republican", district=1),
            term("rep", "OH", "Republican", district=1, **next_term),
            thomas="00017",
            fec=["H0OH00001", "S0OH00001"],
        ),
        person(2, "Núñez", term("rep", "TX", "Republican", district=1)),
        person(3, "Cedar", term("rep", "GU", "Democrat", district=0), thomas="00003"),
        person(4, "Dogwood", term("sen", "VT", "Independent", party_affiliations=switch), lis="S004"),
        person(5, "Elm", term("sen", "NY", "Democrat"), lis="S005"),
        person(6, "Fir", term("sen", "UT", "Republican"), lis="S006"),
        person(7, "Gum", term("rep", "TX", "Republican", district=1, **next_term)),
    ]
    write(archive / "legislators/legislators-current.yaml", yaml.dump(people))
    leftover = {"HSJU": [{"bioguide": "X000001", "rank": 1, "title": "Chair"}]}
    first = {"HSJU": [*leftover["HSJU"], {"bioguide": "X000007", "rank": 2}]}
    later = {"HSJU": [{"bioguide": "X000007", "rank": 1, "title": "Chairman"}]}
    stale = {"HSAG": [{"bioguide": "X000001", "rank": 1}], **leftover}
    for day, roster in {
        "2012-11-01": leftover,
        "2013-01-10": stale,
        "2013-02-20": first,
        "2014-05-01": later,
    }.items():
        write(archive / f"committees/membership/{day}.yaml", yaml.dump(roster))
    lines = [
        (
            "Congress|Committee code|ID #|Name|Maj/Min|Rank Within Party Status|Date of Assignment|Date "
            "of Termination|Senior Party Member|State Name"
        ).split("|"),
        [112, 156, 1, "Alder, Ann", 1, 1, "2011-01-19", "2012-03-01", 12, "OH"],
        [112, 156, 999, "Nunez, Ann", 1, 2, "2011-01-19", "", 13, "TX"],
        [112, 156, 3, "Cedar, Ann", 5, 1, "2011-02-10", "", 0, "GU"],
    ]
    book = xlwt.Workbook()
    sheet = book.add_sheet("one")
    for row, cells in enumerate(lines):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    book.save(archive / "committees/house_assignments.xls")


def write_bills(archive):
    def cosponsor(on, off=None, **who):
        return {
            "thomas_id": "3",
            "name": "Cedar, Ann",
            "state": "GU",
            "sponsored_at": on,
            "withdrawn_at": off,
            **who,
        }

    def listed(code, name):
        return {"committee_id": code, "committee": name, "activity": ["referral"]}

    bills = [
        json_bill(
            1,
            sponsor={"thomas_id": "17", "name": "Alder, Ann", "state": "OH"},
            status="REPORTED",
            official_title="An act about health.",
            titles=[
                {"type": "official", "as": "amended by senate", "title": "An act about health."},
                {"type": "official", "as": "introduced", "title": "To tax houses."},
            ],
            cosponsors=[
                cosponsor("2011-02-01", "2011-03-01"),
                cosponsor("2011-02-01", "2011-03-01"),
                cosponsor("2011-05-01"),
                cosponsor("2011-06-01"),
                cosponsor("2011-02-01", thomas_id="555", name="Nunez, Ann", state="TX"),
                cosponsor("2011-02-01", thomas_id="556", name="Nobody, N.", state="TX"),
            ],
            committees=[
                listed("HSJU", "House Judiciary"),
                listed("HSPW", "House Transportation and Infrastructure"),
                listed("SSJU", "Senate Judiciary"),
            ],
            actions=[
                {
                    "acted_at": "2011-09-01",
                    "text": "Received in the Senate and Read twice and referred to the Committee on the Judiciary.",
                },
                {"acted_at": "2011-02-01", "text": "Referred to the House Committee on the Judiciary."},
                {
                    "acted_at": "2011-04-01",
                    "text": "Referred sequentially to the House Committee on Transportation.",
                },
            ],
        ),
        json_bill(2, title="Reserved for the Speaker."),
        json_bill(3, sponsor=None),
        json_bill(4, title="From the JSON."),
    ]
    write_zip(
        archive / "bills/112/govtrack-112.zip", {f"{n}/data.json": bill for n, bill in enumerate(bills)}
    )

    def action(text, code="", committee=""):
        named = (
            f"<committees><item><systemCode>{committee}</systemCode></item></committees>" if committee else ""
        )
        fields = f"<text>{text}</text><actionCode>{code}</actionCode>{named}"
        return f"<item><actionDate>2011-03-01</actionDate>{fields}</item>"

    def titled(title):
        return (
            "<titles><item><titleType>Official Title as "
            f"Introduced</titleType><title>{title}</title></item></titles>"
        )

    inside = f"""{titled("From the XML.")}
        <sponsors>{"<item><bioguideId>X000001</bioguideId></item>" * 2}</sponsors>
        <committees><item><systemCode>hsag00</systemCode><activities><item><name>Referred to</name>
            <date>2011-02-02T01:30:00Z</date></item></activities></item></committees>
        <actions>
            {action("Passed/agreed to in House: On passage Passed by voice vote.(text: CR H1)", "8000")}
            {action("On passage Passed by voice vote. (text: CR H1)", "H37100")}
            {action("Committee Hearings Held.", committee="hsag00")}
            {action("Committee Hearings Held.", committee="hsju00")}
        </actions>"""
    write_zip(
        archive / "bills/112/BILLSTATUS-112-hr.zip", {"BILLSTATUS-112hr4.xml": xml_bill(4, inside=inside)}
    )
    write(
        archive / "bills/112/BILLSTATUS-112hr4.xml",
        xml_bill(4, inside=titled("An older copy."), updated="2012-01-01"),
    )
    path = write_zip(
        archive / "bills/113/BILLSTATUS-113-hr.zip",
        {"BILLSTATUS-113hr1.xml": xml_bill(1, 113, updated="2013-03-01")},
    )
    for file, sha256 in (
        ("113/BILLSTATUS-113-hr.zip", checksum(path)),
        ("112/BILLSTATUS-112-hr.zip", "of another file"),
        ("114/BILLSTATUS-114-hr.zip", None),
    ):
        write(
            archive / f"downloads/bills/{file}.json",
            json.dumps({"sha256": sha256, "checked_at": "2015-01-05T03:00:00+00:00"}),
        )
    write(archive / "voteview/H114_rollcalls.csv", ROLLCALLS_HEADER)


def write_votes(archive):
    alder, delegate = {"id": "X000001", "state": "OH"}, {"id": "X000003", "state": "XX"}
    nameless = {"id": "0000000", "display_name": "Nunez (TX)", "state": "TX"}
    rolls = [
        roll_call("h1-112.2011", "2011-01-05", {"Alder": [alder]}, category="leadership"),
        roll_call(
            "h2-112.2011",
            "2011-02-01",
            {"Aye": [alder, delegate], "No": [nameless]},
            category="amendment",
            amendment={"type": "h-bill", "number": 3},
        ),
        roll_call("h3-112.2011", "2011-02-01", {"Yea": [alder, delegate]}),
        roll_call(
            "s1-112.2011",
            "2011-02-01",
            {"Yea": [{"id": "S004"}, "VP"], "Nay": [{"id": "S005"}]},
            amendment={"type": "s", "number": 3},
        ),
        roll_call(
            "s2-112.2011",
            "2011-02-02",
            {"Guilty": [{"id": "S004"}], "Not Guilty": [{"id": "S005"}]},
            category="conviction",
        ),
    ]
    write_zip(
        archive / "votes/112/govtrack-votes-112.zip", {f"{n}/data.json": roll for n, roll in enumerate(rolls)}
    )
    members = [
        "President,99911,USA,100,P,X000099",
        "Senate,4,VT,200,D,X000004",
        "Senate,90004,VT,328,D,X000004",
        "Senate,5,NY,100,E,X000005",
        "Senate,6,UT,200,F,",
    ]
    write(
        archive / "voteview/S112_members.csv", MEMBERS_HEADER + "".join(f"112,{line},,\n" for line in members)
    )
    rolls = [
        "1,2011-02-01,1,1,0,2,S1,Rejected,,On Passage of the Bill",
        "2,2013-01-01,2,9,1,0,HR4,Motion Agreed to,A bill to test.,On the Cloture Motion",
        "3,2013-01-01,2,10,1,0,HR4,Motion Agreed to,A bill to test.,On the Motion",
        "4,2012-05-01,2,3,2,1,S1,Amendment Rejected,To strike.,On the Amendment",
        "5,2012-06-01,2,4,1,0,PN12,Nomination Confirmed,A judge,On the Nomination",
    ]
    write(
        archive / "voteview/S112_rollcalls.csv",
        ROLLCALLS_HEADER + "".join(f"112,Senate,{line}\n" for line in rolls),
    )
    votes = ["1,4,6", "1,5,6", "3,99911,1", "3,4,9", "3,90004.0,1", "3,5,2", "3,6,7", "5,5,1", "5,6,0"]
    write(
        archive / "voteview/S112_votes.csv", VOTES_HEADER + "".join(f"112,Senate,{line}\n" for line in votes)
    )


def write_money(archive):
    def transaction(kind, day, amount, key, candidate="H0OH00001"):
        return f"C1|||||{kind}||||||||{day}|{amount}|C9|{candidate}|||||{key}\n"

    lines = [
        transaction("24K", "03012011", 1000, 1),
        transaction("24K", "03012011", 1000, 1),
        transaction("24K", "04012011", -400, 2, "S0OH00001"),
        transaction("24Z", "02312011", 50, 3, candidate=""),
        transaction("24A", "05012011", 9000, 4),
        transaction("24E", "05012201", 700, 5),
    ]
    write(archive / "fec/2012/itpas2.txt", "".join(lines))
    write(archive / "fec/2012/cn.txt", "H0OH00001|ALDER, ANN|||OH|||||C9|||||\n")
    write(
        archive / "fec/2012/weball12.txt", "H0TX00009|NUNEZ, ANN M||||10" + "|" * 13 + "TX" + "|" * 11 + "\n"
    )


def write_traps(archive):
    for part in (write_people, write_bills, write_votes, write_money):
        part(archive)
    return archive
