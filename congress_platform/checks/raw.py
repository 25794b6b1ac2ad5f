"""The rules for raw tables: what a publisher's file must look like. dbt's tests judge what is made of it."""

from collections.abc import Iterator
from typing import Any

import pyarrow as pa
import pyarrow.csv

from congress_platform.checks.expectations import (
    Rule,
    between,
    empty,
    evaluate,
    matching,
    present,
    unique,
)
from congress_platform.core.check_results import CheckResult, save_checks
from congress_platform.core.database import memory_database, read_parquet
from congress_platform.core.home import Home
from congress_platform.sources.base import Source, schema
from congress_platform.sources.loads import Load, all_loads
from congress_platform.warehouse.project import PROJECT
from congress_platform.warehouse.tables import release_record

KNOWN_EXCEPTIONS = PROJECT / "seeds" / "known_exceptions.csv"
SMALLEST_SHARE_KEPT = 0.8
BIOGUIDE = r"[A-Z]\d{6}"
SHARES_KEPT = schema("name share:float")
FEWEST_JUDGED = 10

EVERY_SOURCE = (
    empty(
        "no_records_set_aside",
        "Every record could be read, and can be true. The others are in the table set_aside.",
        "select concat_ws(' ', file, record), reason from set_aside",
    ),
    between(
        "has_not_shrunk",
        f"Each table, and each type of bill or chamber in it, keeps {SMALLEST_SHARE_KEPT:.0%} of the rows last "
        "published. If the loss is meant, "
        "set `allow_shrink: true` under the resource `platform` in the launchpad of the job `refresh`, or run with "
        "--allow-shrink.",
        "from shares_kept",
        SMALLEST_SHARE_KEPT,
        None,
        blocking=True,
    ),
)

BILL_RULES = (
    unique(
        "bills_are_filed_once",
        "No bill is in two files; if it is, the later is used.",
        "select file, bill_id from bills",
    ),
    between(
        "actions_fall_in_their_congress",
        "Actions are dated from the start of their Congress to a few months after its end. Values are days into it.",
        """select bill_id, arg_max(day, (abs(day - 450), day)) from (
            select bill_id, acted_on - make_date(1787 + 2 * congress, 1, 3) as day from actions
                join bills using (record_id)
            where bill_id || ' ' || acted_on not in (
                select record from known_exceptions where check_name = 'actions_fall_in_their_congress')
        ) group by bill_id""",
        0,
        900,
    ),
    present(
        "sponsors_have_an_id",
        "99.9% of sponsors are listed with a bioguide or THOMAS id.",
        "select bill_id, coalesce(bioguide_id, thomas_id) from sponsors join bills using (record_id) "
        "where not is_cosponsor",
        mostly=0.999,
    ),
)

OWN_RULES: dict[str, tuple[Rule, ...]] = {
    "billstatus": BILL_RULES,
    "govtrack_bills": BILL_RULES,
    "bill_text": (
        between(
            "texts_have_a_body",
            "A text has at least 20 characters.",
            "select file, length(body) from texts",
            20,
            None,
        ),
    ),
    "voteview": (
        between(
            "scores_are_in_range",
            "DW-NOMINATE lies between -1 and 1.",
            "select bioname, nominate_dim1 from members",
            -1,
            1,
        ),
    ),
    "legislators": (
        matching(
            "bioguide_ids_are_well_formed",
            "A letter and six digits.",
            "select last_name, bioguide_id from people",
            BIOGUIDE,
        ),
        between(
            "terms_have_a_length",
            "A term lasts up to six years, in days.",
            """select bioguide_id || ' ' || started_on as term, ended_on - started_on from terms
            where term not in (select record from known_exceptions where check_name = 'terms_have_a_length')""",
            0,
            2300,
        ),
    ),
    "committees": (
        matching(
            "committee_ids_are_well_formed",
            "Four letters, then a subcommittee's code.",
            "select name, committee_id from committees",
            r"[HSJ][A-Z]{3}\w*",
        ),
    ),
    "rosters": (
        between(
            "ranks_are_in_range",
            "Ranks run from 1 to 99.",
            "select listed_on || ' ' || committee_id, rank from seats",
            1,
            99,
        ),
    ),
    "assignments": (
        between(
            "side_codes_are_known",
            "Maj/Min runs from 0 to 9.",
            "select congress || ' ' || name, side_code from assignments",
            0,
            9,
        ),
    ),
    "fec": (
        matching(
            "candidate_ids_are_well_formed",
            "An office letter and eight more characters.",
            "select cycle || ' ' || cand_name, cand_id from weball",
            r"[HSP]\w{8}",
        ),
        unique(
            "transactions_are_filed_once",
            "SUB_ID is the key of a cycle's pas2; a repeat counts once.",
            "select cycle, cycle || ' ' || sub_id from pas2 qualify count(*) over (partition by cycle, sub_id) > 1",
        ),
    ),
}


def raw_rules(source: Source) -> tuple[Rule, ...]:
    if source.name == "download_records":  # they come and go with the files that they describe
        return EVERY_SOURCE[:1]
    return (*EVERY_SOURCE, *OWN_RULES.get(source.name, ()))


def shares_kept(load: Load, release: dict[str, Any]) -> Iterator[tuple[str, float]]:
    """Of the rows in that release. A small table may lose any share, and a small group any but all.

    Records that were newly set aside are accounted for, so they count as kept.
    """
    rows, groups = (
        release.get(name, {}).get(load.source, {}).get(load.partition, {})
        for name in ("raw_rows", "raw_groups")
    )
    excused = max(0, load.rows["set_aside"] - rows.get("set_aside", 0))
    for name, before in (rows | groups).items():
        now = (load.rows | load.groups).get(name, 0) + excused
        if name != "set_aside" and (before >= FEWEST_JUDGED or (name in groups and not now)):
            yield f"{load.partition} {name}", round(min(1, now / before), 2)


def check_raw(home: Home, source: Source, allow_shrink: bool = False) -> list[CheckResult]:
    """Judge every loaded partition of a source, not only those of this run: the marts read them all."""
    loads = all_loads(home.raw, source.name)
    release = {} if allow_shrink else release_record(Home(home.root))
    shares = [row for load in loads for row in shares_kept(load, release)]
    with memory_database() as database:
        database.register("shares_kept", pa.Table.from_struct_array(pa.array(shares, pa.struct(SHARES_KEPT))))
        database.register("known_exceptions", pyarrow.csv.read_csv(KNOWN_EXCEPTIONS))
        for table in (*source.schemas, "set_aside"):
            paths = [home.raw / source.name / load.partition / f"{table}.parquet" for load in loads]
            read_parquet(database, paths).create_view(table)
        results = evaluate(f"raw/{source.name}", raw_rules(source), database)
    save_checks(home.work, f"raw/{source.name}", results)
    return results
