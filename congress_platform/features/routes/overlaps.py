"""A Congress's texts matched against one another, and against the bills introduced in the one before."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from congress_platform.features.routes.evidence import (
    FEWEST_RUNS,
    LEAST_SHARE,
    NAMED_RUNS,
    SHELL_SHARE,
    is_held,
)
from congress_platform.features.routes.names import (
    cited_names,
    has_changed_subject,
    has_lost_its_titles,
    own_name,
)
from congress_platform.timeline.record import Record

if TYPE_CHECKING:
    from congress_platform.features.routes.matching import Index

MARTS = ("bill_versions", "bill_texts", "later_texts")
VERSIONS = """
    select version_id, bill_id, congress, version, is_whole, made_on as known_on from bill_versions
    where made_on is not null and (congress = $1 or version in ('ih', 'is'))
    -- Within a day: as introduced, as reported or received, as passed, as amended by the other chamber, as enrolled.
    order by congress, made_on, version not in ('ih', 'is'), version = 'enr', version like 'ea%', version like 'e%',
        version_id
"""
TEXTS = "select version_id, body from bill_texts union all select version_id, body from later_texts where congress = $1"
TEXTS_AT_ONCE = 256


def read_texts(record: Record, congress: int, versions: pd.DataFrame) -> Iterator[tuple[int, bytes]]:
    numbers = dict(zip(versions.version_id, versions.index, strict=True))
    for batch in record.database.sql(TEXTS, params=[congress]).to_arrow_reader(TEXTS_AT_ONCE):
        for name, body in zip(
            batch["version_id"].to_pylist(), batch["body"].cast("binary").to_pylist(), strict=True
        ):
            if name in numbers:
                yield numbers[name], body


def _pairs(runs: Index, words: Index, wanted: pd.DataFrame) -> pd.DataFrame:
    pairs = runs.pairs(wanted, FEWEST_RUNS, LEAST_SHARE).rename(
        columns={"terms": "runs", "shared": "shared_runs"}
    )
    by_words = words.pairs(pairs).rename(columns={"terms": "words", "shared": "shared_words"})
    pairs = pairs.merge(by_words[["text", "holder", "words", "shared_words"]])
    return pairs.assign(is_held=is_held(pairs))


def _by_name(profiles: pd.DataFrame, cited: list[tuple[int, str]]) -> pd.DataFrame:
    """Texts of which little but the name is left, and those that enact a part under that name."""
    stubs = (
        profiles.loc[profiles.is_cut & (profiles.runs < NAMED_RUNS), ["name"]]
        .dropna()
        .reset_index(names="text")
    )
    parts = pd.DataFrame(cited, columns=["holder", "name"]).astype({"holder": int, "name": "str"})
    return stubs.merge(parts).assign(is_held=True)


@dataclass
class Notes:
    """What is taken from a Congress's own texts as they pass on their way into the index."""

    own: pd.DataFrame
    described: dict[int, tuple[str | None, bool]] = field(default_factory=dict)
    cited: list[tuple[int, str]] = field(default_factory=list)
    revised: dict[int, bytes] = field(default_factory=dict)
    """The texts of bills that have several."""

    def take(self, texts: Iterable[tuple[int, bytes]]) -> Iterator[tuple[int, bytes]]:
        first, revised = self.own.index[0], set(self.own.index[self.own.bill_id.duplicated(keep=False)])
        for number, text in texts:
            if number >= first:
                self.described[number] = (own_name(text), has_lost_its_titles(text))
                self.cited.extend((number, name) for name in cited_names(text))
            if number in revised:
                self.revised[number] = text
            yield number, text


def _profiles(notes: Notes, runs: Index, revisions: pd.DataFrame) -> pd.DataFrame:
    """`revisions` are the measured pairs of a bill's first text and each of its later ones."""
    own, revisions = notes.own, revisions.set_index("holder")
    described = pd.DataFrame.from_dict(notes.described, "index", columns=["name", "is_cut"])
    profiles = own.join(described.astype({"name": "str"}))
    profiles["runs"], _ = runs.counted(own.index.to_numpy(), own.index.to_numpy())
    profiles["is_cut"] |= profiles.runs < FEWEST_RUNS
    profiles["place"] = own.groupby("bill_id").cumcount()
    profiles["first_text_share"] = revisions.share.where(revisions.runs >= FEWEST_RUNS)
    lost = profiles.first_text_share[
        (profiles.first_text_share < SHELL_SHARE) & profiles.is_whole & ~profiles.is_cut
    ]
    shells = [
        n
        for n, share in lost.items()
        if has_changed_subject(notes.revised[revisions.text[n]], notes.revised[n], share)
    ]
    return profiles.assign(is_shell=own.index.isin(shells))


def match_texts(
    versions: pd.DataFrame, texts: Iterable[tuple[int, bytes]]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The pairs of texts of different bills, and a profile of each version, for the last Congress in `versions`.

    `versions` is in the order in which they were made, and `texts` gives each one's place in it and its words.
    """
    from congress_platform.features.routes.matching import index_texts  # Numba is slow to import

    own, bills = versions[versions.congress == versions.congress.max()], pd.factorize(versions.bill_id)[0]
    notes, firsts = Notes(own), own.index.to_series().groupby(own.bill_id).transform("first")
    runs, words = index_texts(notes.take(texts), bills, own.index[0])
    revisions = pd.DataFrame({"text": firsts, "holder": own.index}).query("text != holder")
    pairs = _pairs(runs, words, revisions)
    profiles = _profiles(notes, runs, revisions.merge(pairs))

    pairs = pd.concat(
        [pairs[pairs.is_held], _by_name(profiles, notes.cited), pairs[pairs.share >= LEAST_SHARE]]
    )
    pairs = pairs[bills[pairs.text] != bills[pairs.holder]].drop_duplicates(
        ["text", "holder"], ignore_index=True
    )
    text, holder = (versions.iloc[pairs[side]].reset_index(drop=True) for side in ("text", "holder"))
    overlaps = pairs.assign(
        version_id=text.version_id,
        bill_id=text.bill_id,
        holder_version_id=holder.version_id,
        holder_id=holder.bill_id,
        known_on=np.maximum(
            text.known_on, holder.known_on.where(holder.congress == text.congress, text.known_on)
        ),
    )
    return overlaps, profiles


def text_overlaps(record: Record, congress: int) -> tuple[pd.DataFrame, pd.DataFrame] | None:
    versions = record.query(VERSIONS, congress)
    return (
        match_texts(versions, read_texts(record, congress, versions))
        if (versions.congress == congress).any()
        else None
    )
