"""Text as terms, and terms as sparse indicators. A vocabulary is always made from training rows alone."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

# Lower case, without punctuation, and every numeral the same.
LETTERS = bytes(
    ord(character.lower() if character.isalpha() else "0" if character.isdigit() else " ")
    if character.isascii()
    else 32
    for character in map(chr, range(256))
)
ACCENTS, NUMERAL = re.compile("[\u0300-\u036f]"), re.compile("[0-9][0-9,.]*")
BYTES_AT_ONCE = 16 * 2**20


def _terms(text: str, pairs: bool) -> str:
    if not text.isascii():
        text = ACCENTS.sub("", unicodedata.normalize("NFD", text))
    if pairs:
        words = NUMERAL.sub(" 0 ", text).encode().translate(LETTERS).split()
        found = {*words, *map(b"_".join, pairwise(words))}
    else:  # without pairs, where the numerals stand does not matter
        plain = text.encode().translate(LETTERS)
        found = {*plain.replace(b"0", b" ").split(), *([b"0"] if b"0" in plain else [])}
    return b" ".join(sorted(found)).decode()


def terms(texts: pd.Series, pairs: bool = False) -> pd.Series:
    """Each text's distinct words and, with `pairs`, pairs of neighbouring words, joined by spaces."""
    return pd.Series(
        [_terms(text, pairs) for text in texts.fillna("").astype("str")], texts.index, dtype="str"
    )


def _split(documents: pd.Series) -> Iterator[pa.Array]:
    """Each document's terms, a few megabytes at a time: all at once, they take several times the room of the text."""
    texts = pa.array(documents.fillna(""), pa.large_string())
    texts = texts.combine_chunks() if isinstance(texts, pa.ChunkedArray) else texts
    step = max(1, len(texts) * BYTES_AT_ONCE // max(texts.nbytes, 1))
    return (
        pc.split_pattern(texts[start : start + step], " ") for start in range(0, max(len(texts), 1), step)
    )


def vocabulary(documents: pd.Series, fewest: float = 1, most: float = np.inf) -> pd.Series:
    """How many documents have each term, for the terms within the bounds, in alphabetical order."""
    parts = [pa.Table.from_struct_array(pc.value_counts(split.flatten())) for split in _split(documents)]
    counted = pa.concat_tables(parts).group_by("values", use_threads=False).aggregate([("counts", "sum")])
    counts = pd.Series(counted["counts_sum"].to_numpy(), pd.Index(counted["values"].to_pandas(), dtype="str"))
    return counts[counts.between(fewest, most) & (counts.index != "")].sort_index().rename_axis(None)


def places(values: Any, known: Any) -> np.ndarray:
    """Where each string is among the known ones, or -1."""
    strings = (pa.array(side, from_pandas=True).cast(pa.large_string()) for side in (values, known))
    return np.asarray(pc.index_in(*strings).fill_null(-1), np.int64)


def indicators(documents: pd.Series, known: pd.Index) -> sparse.csr_matrix:
    columns, lengths = [], [np.zeros(1, int)]
    for split in _split(documents):
        found = (
            pc.index_in(split.flatten(), pa.array(known.astype("str"), pa.large_string()))
            .fill_null(-1)
            .to_numpy()
        )
        columns.append(found[found >= 0])
        lengths.append(
            np.bincount(pc.list_parent_indices(split).to_numpy()[found >= 0], minlength=len(split))
        )
    starts = np.concatenate(lengths).cumsum()
    matrix = sparse.csr_matrix(
        (np.ones(starts[-1]), np.concatenate(columns), starts), (len(documents), len(known))
    )
    matrix.sum_duplicates()
    return matrix


def all_indicators(*groups: pd.Series) -> list[sparse.csr_matrix]:
    """With a column for every term of any group, in alphabetical order. Each document is read once."""
    splits = [split for group in groups for split in _split(group)]
    coded = pa.chunked_array([split.flatten() for split in splits]).dictionary_encode().combine_chunks()
    columns = pc.rank(coded.dictionary).to_numpy().astype(np.int32) - 1
    starts = np.concatenate([[0], *(pc.list_value_length(split).to_numpy() for split in splits)]).cumsum()
    is_term = pc.not_equal(coded.dictionary, "").to_numpy(zero_copy_only=False)
    codes = coded.indices.to_numpy()
    matrix = sparse.csr_matrix(
        (is_term[codes].astype(float), columns[codes], starts), (len(starts) - 1, len(columns))
    )
    matrix.sum_duplicates()
    matrix.eliminate_zeros()
    return [matrix[start:end] for start, end in pairwise(np.cumsum([0, *map(len, groups)]))]


def unit_rows(matrix: sparse.csr_matrix) -> sparse.csr_matrix:
    lengths = np.sqrt(np.asarray(matrix.multiply(matrix).sum(axis=1)).ravel())
    return sparse.csr_matrix(sparse.diags(1 / np.maximum(lengths, 1e-12)) @ matrix)
