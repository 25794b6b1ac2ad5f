"""The FEC's bulk files: pipe-separated, with no header and no quoting."""

import re
from pathlib import Path

import pyarrow as pa

from congress_platform.core.errors import UserError
from congress_platform.sources.archive import contents, files_under
from congress_platform.sources.base import Source, schema
from congress_platform.sources.delimited import read_text, typed
from congress_platform.sources.sink import Sink

# Every published column, in order. Those with a type are kept. Dates stay text: real files hold invalid ones.
LAYOUTS = {
    "weball": (
        "cand_id:str cand_name:str cand_ici pty_cd cand_pty_affiliation:str ttl_receipts:float "
        "trans_from_auth:float ttl_disb:float trans_to_auth coh_bop coh_cop:float cand_contrib:float "
        "cand_loans:float other_loans cand_loan_repay other_loan_repay debts_owed_by ttl_indiv_contrib:float "
        "cand_office_st:str cand_office_district spec_election prim_election run_election gen_election "
        "gen_election_precent other_pol_cmte_contrib:float pol_pty_contrib:float cvg_end_dt:str "
        "indiv_refunds:float cmte_refunds:float"
    ),
    "cn": (
        "cand_id:str cand_name:str cand_pty_affiliation cand_election_yr cand_office_st:str cand_office "
        "cand_office_district cand_ici cand_status cand_pcc:str cand_st1 cand_st2 cand_city cand_st cand_zip"
    ),
    "cm": (
        "cmte_id:str cmte_nm:str tres_nm cmte_st1 cmte_st2 cmte_city cmte_st cmte_zip cmte_dsgn:str cmte_tp:str "
        "cmte_pty_affiliation cmte_filing_freq org_tp:str connected_org_nm:str cand_id"
    ),
    "pas2": (
        "cmte_id:str amndt_ind rpt_tp transaction_pgi:str image_num transaction_tp:str entity_tp name city state "
        "zip_code employer occupation transaction_dt:str transaction_amt:float other_id:str cand_id:str tran_id "
        "file_num:str memo_cd:str memo_text:str sub_id:str"
    ),
}
KEYS = {"weball": "cand_id", "cn": "cand_id", "cm": "cmte_id", "pas2": "sub_id"}
KEPT = {kind: schema(" ".join(c for c in layout.split() if ":" in c)) for kind, layout in LAYOUTS.items()}
FILES = r"^(?:it)?(weball|cn|cm|pas2)(?![a-z])[^/]*\.(zip|txt)$"


def find(archive: Path, cycle: str) -> list[Path]:
    return files_under([archive / "fec" / cycle], FILES)


def parse(paths: list[Path], sink: Sink) -> None:
    for path in paths:
        kind, file = re.findall(FILES, path.name.lower())[0][0], sink.name(path)
        names = [column.partition(":")[0] for column in LAYOUTS[kind].split()]
        found = False
        for _, data in contents(path, r"\.txt$"):
            found = True
            table = read_text(data, file, names, sink, "|", quoted=False, encoding="latin-1")
            table = typed(table, KEPT[kind], [KEYS[kind]], file, sink, {})
            sink.add_table(
                file, kind, table.append_column("cycle", pa.repeat(int(sink.partition), len(table)))
            )
        if not found:
            raise UserError(f"{path} holds no .txt file.")


SOURCE = Source(
    "fec",
    "The FEC's candidate totals, candidates, committees and committee-to-candidate transactions, by cycle. "
    "A Congress's partition covers the cycle that elected it and the one that ran while it sat.",
    "cycle",
    {kind: columns.append(pa.field("cycle", pa.int32())) for kind, columns in KEPT.items()},
    find,
    parse,
    files="fec/CYCLE/*.zip",
    credit="Federal Election Commission; public domain",
)
