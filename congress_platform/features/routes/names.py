"""What texts call themselves and their parts, and what they are about."""

import re
from collections import Counter

CITED = re.compile(rb"cited as (?:the )?(.{5,250}?\bAct\b)")
OWN_NAME_WITHIN = 400  # of the start or, as in appropriations, of the end
FILLER = {"a", "act", "and", "for", "of", "the", "to"}
LONG_WORD = re.compile(rb"[a-z]{5,}")
COMMON_WORDS = {
    word.encode()
    for word in "section subsection paragraph subparagraph title shall under which other secretary united states "
    "amended striking inserting following general means federal national".split()
}
SAME_NAME, SAME_WORDS, NOTHING_LEFT = 0.5, 0.3, 0.02
# Some older copies lost all that was inside a bill's titles, and with it the entries of its table of contents.
EMPTY_CONTENTS = re.compile(
    rb"(?i:table of (?:contents|divisions, titles, and subtitles))(?: [^:.]{0,90}:)?(?: \d\. [A-Z]| \([a-z]\) |$)"
)
CONTENTS_WITHIN = 3000


def _plain(name: bytes) -> str:
    return " ".join(re.findall("[a-z0-9]+", name.decode(errors="ignore").lower()))


def own_name(text: bytes) -> str | None:
    """Without its year, which changes when the bill is passed later than it was written."""
    found = CITED.search(text, 0, OWN_NAME_WITHIN) or CITED.search(text, max(len(text) - OWN_NAME_WITHIN, 0))
    return _plain(found[1]) if found else None


def cited_names(text: bytes) -> set[str]:
    return set(map(_plain, CITED.findall(text)))


def has_lost_its_titles(text: bytes) -> bool:
    found = EMPTY_CONTENTS.finditer(text[: CONTENTS_WITHIN + 10])
    return any(
        match.end() < CONTENTS_WITHIN and (b":" in match[0] or match.end() == len(text)) for match in found
    )


def _likeness(first: bytes, second: bytes) -> float:
    """The cosine of two texts' counts of words."""
    one, other = (
        Counter(word for word in LONG_WORD.findall(text.lower()) if word not in COMMON_WORDS)
        for text in (first, second)
    )
    sizes = [sum(count**2 for count in counts.values()) ** 0.5 for counts in (one, other)]
    return sum(count * other[word] for word, count in one.items()) / max(sizes[0] * sizes[1], 1)


def has_changed_subject(first: bytes, later: bytes, share: float) -> bool:
    """Of a version with only this small share of the first: whether it is another bill or a rewrite.

    One that keeps its name is the same. Any other needs two signs of three: a new name, no wording left, other words.
    """
    old, new = (set((own_name(text) or "").split()) - FILLER for text in (first, later))
    if old and new and len(old & new) > SAME_NAME * min(len(old), len(new)):
        return False
    return bool(new) + int(share < NOTHING_LEFT) + (_likeness(first, later) < SAME_WORDS) >= 2
