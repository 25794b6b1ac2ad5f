"""Words as they are compared."""

import re
import unicodedata
from collections.abc import Iterable

# Names are the same with or without these.
MINOR = frozenset("the act bill law of a an and fy fiscal year".split())
# These only tell apart names that are otherwise the same.
LINKING = frozenset("for to on in with by at from".split())
YEAR = r"(19|20)\d\d"


def words_of(text: str) -> list[str]:
    """In lower case and without accents. `FY2021` is two words, and `U.S.` one."""
    bare = re.sub(
        "[\u0300-\u036f'\u2019]|(?<=\\b[a-z])\\.(?=[a-z]\\b)", "", unicodedata.normalize("NFKD", text).lower()
    )
    return re.findall(r"[a-z]+|[0-9]+", bare)


def years_in(words: Iterable[str]) -> list[str]:
    return [word for word in words if re.fullmatch(YEAR, word)]


def name_words(words: list[str]) -> list[str]:
    """What makes two names the same name: `for people` in "For the People Act of 2019"."""
    years = years_in(words)
    kept = [word for word in words if word not in MINOR and word not in years]
    return kept[:-1] if kept[-1:] == ["for"] else kept


def key_words(words: list[str]) -> list[str]:
    """What is searched for."""
    return [word for word in name_words(words) if word not in LINKING]
