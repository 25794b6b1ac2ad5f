"""Text as terms, and terms as sparse indicators. A vocabulary is always made from training rows alone."""

from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from congress_platform.core.database import memory_database

# Lower case, without punctuation, and every numeral the same.
WORDS = (
    "regexp_extract_all(regexp_replace(lower(strip_accents(coalesce({}, ''))), '[0-9][0-9,.]*', ' 0 ', "
    "'g'), '[a-z]+|0')"
)


def terms(texts: pd.Series, pairs: bool = False) -> pd.Series:
    """Each text's distinct words and, with `pairs`, pairs of neighbouring words, joined by spaces."""
    listed = (
        "list_concat(words, [words[n] || '_' || words[n + 1] for n in range(1, len(words))])"
        if pairs
        else "words"
    )
    with memory_database() as database:
        database.register("texts", pa.table({"text": pa.array(texts, pa.large_string(), from_pandas=True)}))
        query = (
            f"select array_to_string(list_sort(list_distinct({listed})), ' ') "
            f"from (select {WORDS.format('text')} as words from texts)"
        )
        return (
            pd.Series(database.sql(query).to_arrow_table()[0], dtype="str").fillna("").set_axis(texts.index)
        )


def _split(documents: pd.Series) -> pa.Array:
    words = pa.array(documents.fillna(""), pa.large_string())
    return pc.split_pattern(words.combine_chunks() if isinstance(words, pa.ChunkedArray) else words, " ")


def vocabulary(documents: pd.Series, fewest: float = 1, most: float = np.inf) -> pd.Series:
    """How many documents have each term, for the terms within the bounds, in alphabetical order."""
    counted = pc.value_counts(_split(documents).flatten())
    counts = pd.Series(counted.field("counts").to_numpy(), pd.Index(counted.field("values"), dtype="str"))
    return counts[counts.between(fewest, most) & (counts.index != "")].sort_index()


def places(values: Any, known: Any) -> np.ndarray:
    """Where each string is among the known ones, or -1."""
    strings = (pa.array(side, from_pandas=True).cast(pa.large_string()) for side in (values, known))
    return np.asarray(pc.index_in(*strings).fill_null(-1), np.int64)


def indicators(documents: pd.Series, known: pd.Index) -> sparse.csr_matrix:
    split = _split(documents)
    columns = (
        pc.index_in(split.flatten(), pa.array(known.to_numpy(object), pa.large_string()))
        .fill_null(-1)
        .to_numpy()
    )
    rows = pc.list_parent_indices(split).to_numpy()[columns >= 0]
    return sparse.csr_matrix(
        (np.ones(len(rows)), (rows, columns[columns >= 0])), (len(documents), len(known))
    )


def unit_rows(matrix: sparse.csr_matrix) -> sparse.csr_matrix:
    lengths = np.sqrt(np.asarray(matrix.multiply(matrix).sum(axis=1)).ravel())
    return sparse.csr_matrix(sparse.diags(1 / np.maximum(lengths, 1e-12)) @ matrix)
