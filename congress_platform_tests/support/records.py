"""Small made-up records in the publishers' formats."""

import json
import zipfile

import xlwt


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return path


def write_zip(path, members):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, data in members.items():
            zipped.writestr(name, data)
    return path


def change_zip(path, change):
    """`change` is given the members, by name, to alter."""
    with zipfile.ZipFile(path) as zipped:
        members = {name: zipped.read(name) for name in zipped.namelist()}
    change(members)
    return write_zip(path, members)


def workbook(path, *sheets):
    book = xlwt.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.add_sheet(f"sheet {number}")
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                sheet.write(row, column, cell)
    path.parent.mkdir(parents=True, exist_ok=True)
    book.save(path)
    return path


ASSIGNMENTS_HEADER = (
    "Congress|Committee Code|ID #|Name|Maj/Min|Rank Within Party|Date of Appointment|Date of "
    "Termination||Senior Party Member|State Name"
).split("|")


def json_bill(number, congress=112, title="To test a parser.", **fields):
    year = 1787 + 2 * congress
    return json.dumps(
        {
            "bill_type": "hr",
            "number": str(number),
            "congress": str(congress),
            "introduced_at": f"{year}-02-01",
            "updated_at": f"{year + 2}-06-01T10:00:00-04:00",
            "titles": [{"type": "official", "as": "introduced", "title": title}],
            "sponsor": {"thomas_id": "00017", "name": "Alder, Ann", "state": "OH"},
            **fields,
        }
    )


def xml_bill(number, congress=112, inside="", updated="2013-06-01"):
    return f"""<billStatus><bill><number>{number}</number><type>HR</type><congress>{congress}</congress>
        <introducedDate>{1787 + 2 * congress}-02-01</introducedDate><updateDate>{updated}T10:00:00Z</updateDate>
        {inside}</bill></billStatus>"""


def roll_call(roll_call_id, day, votes, **fields):
    number, _, rest = roll_call_id[1:].partition("-")
    return json.dumps(
        {
            "vote_id": roll_call_id,
            "chamber": roll_call_id[0],
            "number": int(number),
            "congress": int(rest[:3]),
            "date": f"{day}T12:00:00-05:00",
            "category": "passage",
            "requires": "1/2",
            "votes": votes,
            **fields,
        }
    )


ROLLCALLS_HEADER = (
    "congress,chamber,rollnumber,date,session,clerk_rollnumber,yea_count,nay_count,"
    "bill_number,vote_result,vote_desc,vote_question\n"
)
MEMBERS_HEADER = (
    "congress,chamber,icpsr,state_abbrev,party_code,bioname,bioguide_id,nominate_dim1,nominate_dim2\n"
)
VOTES_HEADER = "congress,chamber,rollnumber,icpsr,cast_code\n"
