"""A user's file of predictions, as people save it."""

import re
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from congress_platform.core.errors import UserError
from congress_platform.sources.user_files import NoHeader, read_table

TARGETS = ("survived_committee", "enacted", "enacted_any")
CHANCE = ("probability", "prediction", "predicted", "chance", "prob", "p", "score")
OF_TARGET = dict(zip(("p_survive", "p_enact", "p_enact_any"), TARGETS, strict=True))
LAYOUTS = {
    "votes": {
        "roll_call_id": ("roll_call_id", "roll_call", "vote_id"),
        "legislator_id": ("legislator_id", "bioguide_id", "bioguide", "member_id", "member"),
        "probability": (*CHANCE, "p_yea"),
    },
    "bills": {"bill_id": ("bill_id", "bill", "id"), "probability": CHANCE},
    **{name: {"bill_id": ("bill_id", "bill", "id"), name: (name,)} for name in OF_TARGET},
}
NO_VALUE = ("", "na", "n/a", "nan", "null", "none", ".")
NAMED = 5


def examples(names: pd.Series) -> str:
    return "; ".join(names[:NAMED]) + f"; and {len(names) - NAMED:,} more" * (len(names) > NAMED)


def _read(path: Path) -> pd.DataFrame:
    """As text, indexed by the row's number."""
    if path.suffix.lower() == ".parquet":
        try:
            rows = pd.read_parquet(path).rename(columns=str.lower)
        except pa.ArrowInvalid:
            raise UserError(f"{path} is not a readable Parquet file.") from None
        for needed in LAYOUTS.values():
            found = {
                next((one for one in headings if one in rows), ""): name for name, headings in needed.items()
            }
            if "" not in found:
                return rows.rename(columns=found).set_axis(rows.index + 1)
    else:
        try:
            return read_table(path, list(LAYOUTS.values()))
        except NoHeader:
            pass
    raise UserError(
        f"{path} has no header with the columns bill_id and probability, "
        "or roll_call_id, legislator_id and probability."
    )


def _each_spelling(values: pd.Series, tidy: Callable[[str], str]) -> pd.Series:
    codes, distinct = pd.factorize(values.astype("str").fillna(""))
    return pd.Series(pd.Index(map(tidy, distinct), dtype="str")[codes], values.index)


def _bill_id(typed: str) -> str:
    """`hr1-116` for `H.R. 1 (116th)`."""
    found = re.fullmatch(r"([a-z. ]+?)[-. ]*(\d+)\D+(\d+)\D*", typed.strip().lower())
    return f"{re.sub('[. ]', '', found[1])}{int(found[2])}-{found[3]}" if found else typed.strip()


def _chances(path: Path, written: pd.Series) -> pd.Series:
    """With a decimal point or comma, or in percent. Null where a cell is empty."""
    if pd.api.types.is_numeric_dtype(written):
        chances, is_empty = written.astype(float), written.isna()
    else:
        text = written.astype("str").fillna("").str.strip()
        number = text.str.removesuffix("%").str.strip().str.replace(",", ".")
        is_number = number.str.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
        # Arrow reads every digit; pandas can be off in the last.
        values = (
            pa.array(number.where(is_number), from_pandas=True)
            .cast(pa.float64())
            .to_numpy(zero_copy_only=False)
        )
        chances = pd.Series(values / np.where(text.str.endswith("%"), 100, 1), text.index)
        is_empty = text.str.lower().isin(NO_VALUE)
    if len(wrong := written[~is_empty & ~chances.between(0, 1)]):
        named = (
            "row " + wrong.index.astype("str").to_series(wrong.index) + ": " + wrong.astype("str").str[:20]
        )
        raise UserError(f"{path} has values that are not chances from 0 to 1: {examples(named)}.")
    return chances


def _with_targets(path: Path, rows: pd.DataFrame, target: str | None) -> pd.DataFrame:
    if "probability" not in rows:
        parts = [
            rows.assign(target=own, probability=rows[name]) for name, own in OF_TARGET.items() if name in rows
        ]
        rows = pd.concat(parts)
    elif "target" in rows:
        rows = rows.assign(
            target=_each_spelling(rows.target, lambda name: re.sub(r"\s+", "_", name.strip().lower()))
        )
    elif target:
        rows = rows.assign(target=target)
    else:
        raise UserError(
            f"{path} has no column `target`: say what it predicts with --target {'|'.join(TARGETS)}."
        )
    if len(wrong := rows.target[~rows.target.isin(TARGETS)].drop_duplicates()):
        raise UserError(f"{path} has targets other than {', '.join(TARGETS)}: {examples(wrong.map(repr))}.")
    return rows[rows.target == target] if target else rows


def read_predictions(path: Path, target: str | None) -> pd.DataFrame:
    """Columns bill_id and target, or roll_call_id and legislator_id; and `yours`. The index is the row's number."""
    rows = _read(path)
    if "roll_call_id" in rows and "legislator_id" in rows:
        if target:
            raise UserError(f"{path} predicts votes, so --target does not apply.")
        keys = {
            "roll_call_id": _each_spelling(rows.roll_call_id, lambda typed: typed.strip().lower()),
            "legislator_id": _each_spelling(rows.legislator_id, lambda typed: typed.strip().upper()),
        }
    else:
        rows = _with_targets(path, rows, target)
        ids = rows.bill_id.astype("str").fillna("")
        if "congress" in rows:  # for an id that has a number and no more
            ids = ids.mask(
                ids.str.fullmatch(r"\D+\d+\s*"), ids + "-" + rows.congress.astype("str").fillna("")
            )
        keys = {"bill_id": _each_spelling(ids, _bill_id), "target": rows.target}
    return pd.DataFrame(keys | {"yours": _chances(path, rows.probability)})
