"""A text as hashes of its runs of four telling words, which stay the same when it is renumbered into another bill."""

import numpy as np
from numba import njit

RUN_WORDS = 4
LONG_NUMBER = 5  # digits
STOP_WORDS = (
    "an and any are as at be by for from has have in is it its may not of on or other shall such that the this to "
    "under which with "
    # What a text calls its own parts changes with the bill that it is in.
    "act division title subtitle chapter part sec section sections subsection paragraph subparagraph clause "
    "ii iii iv vi vii viii ix aa bb cc"
)
NUMBERED = "sec section sections title c stat"  # a number after one of these, or U.S.C., is a place in a law
SLOTS = 1 << 16
PRIME, START = np.uint64(0x100000001B3), np.uint64(0xCBF29CE484222325)  # of the Fowler-Noll-Vo hash
MIXER = np.uint64(0x9E3779B97F4A7C15)
# Letters in lower case, digits, and 0 for whatever parts words.
LETTERS = np.array([ord(chr(n).lower()) if n < 128 and chr(n).isalnum() else 0 for n in range(256)], np.uint8)


def _word_table(words: str) -> np.ndarray:
    """Each word's hash, in the slot that the hash's last bits name."""
    table = np.zeros(SLOTS, np.uint64)
    for word in words.split():
        value = int(START)
        for letter in word.encode():
            value = (value ^ letter) * int(PRIME) % 2**64
        assert not table[value % SLOTS], word
        table[value % SLOTS] = value
    return table


STOPS, PLACES = _word_table(STOP_WORDS), _word_table(NUMBERED)


@njit(cache=True, nogil=True)
def _hash_runs(text: np.ndarray, stops: np.ndarray, places: np.ndarray) -> tuple[np.ndarray, ...]:
    words, starts = np.empty(len(text) // 2 + 1, np.uint64), np.empty(len(text) // 2 + 1, np.int32)
    count, at, follows_place = 0, 0, False
    while at < len(text):
        start, word = at, START
        while at < len(text) and LETTERS[text[at]]:
            word = (word ^ np.uint64(LETTERS[text[at]])) * PRIME
            at += 1
        if at > start:
            slot = word & np.uint64(SLOTS - 1)
            if text[start] > ord("9"):
                is_telling = at - start > 1 and stops[slot] != word
            else:  # amounts and dates tell; the numbers of sections and paragraphs do not
                is_label = at + 1 < len(text) and (
                    text[at] == ord(")") or (text[at] == ord(".") and text[at + 1] == 32)
                )
                is_telling = not (follows_place or is_label)
            if is_telling:
                words[count], starts[count] = word, start
                count += 1
            follows_place = places[slot] == word
        at += 1
    runs = np.zeros(max(count - RUN_WORDS + 1, 0), np.uint64)
    for n in range(len(runs)):
        for word in words[n : n + RUN_WORDS]:
            runs[n] = (runs[n] ^ word) * MIXER
            runs[n] ^= runs[n] >> np.uint64(29)
    return runs, words[:count] * MIXER, starts[:count]


def hash_runs(text: bytes) -> tuple[np.ndarray, ...]:
    """The hash of each run and of each telling word, in order, and where each word begins. Run n begins with word n."""
    return _hash_runs(np.frombuffer(text, np.uint8), STOPS, PLACES)


def is_long_number(text: bytes, starts: np.ndarray) -> np.ndarray:
    """Of the words that begin at these places. Sums of money are written in short groups, and years are too short."""
    letters = np.frombuffer(text + b" " * LONG_NUMBER, np.uint8)
    found = letters[starts] <= ord("9")
    digits = letters[starts[found, None] + np.arange(LONG_NUMBER)]
    found[found] = ((digits >= ord("0")) & (digits <= ord("9"))).all(axis=1)
    return found
