"""Suggestions for a misspelt word."""

from collections.abc import Iterable, Sequence

from rapidfuzz.distance import OSA, Indel
from rapidfuzz.process import extract

_LONGEST_WORD = 200
_LETTERS_PER_EDIT = 4
_MOST_EDITS = 3


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a misspelling of, if any is close."""
    return next(iter(all_nearest(word, known)), None)


def all_nearest(word: str, known: Iterable[str], most_edits: int = _MOST_EDITS) -> list[str]:
    """The known words that are close to `word` and tie for closest.

    An edit is a letter added, dropped, changed or swapped with its neighbour. Case only breaks ties.
    """
    words, lower = list(known), word.lower()
    if not 1 < len(word) <= _LONGEST_WORD:
        return [each for each in words if each.lower() == lower]
    close = extract(
        lower, words, scorer=OSA.distance, processor=str.lower, score_cutoff=most_edits, limit=None
    )
    edits = {each: int(count) for each, count, _ in close}
    if min(most_edits, _allowed(len(word))) > 1:
        # Parts in another order, as in gbufferImage for gimageBuffer, count as one edit.
        letters = sorted(lower)
        reordered = (each for each in words if len(each) == len(word) and sorted(each.lower()) == letters)
        edits |= {each: min(1, edits.get(each, 1)) for each in reordered}
    distances = {
        each: (count, OSA.distance(word, each))
        for each, count in edits.items()
        if count <= _allowed(max(len(word), len(each)))
    }
    least = min(distances.values(), default=None)
    return [each for each, distance in distances.items() if distance == least]


def _allowed(length: int) -> int:
    return (length + 1) // _LETTERS_PER_EDIT


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown `word`: a suggestion, or nothing."""
    words = list(known)
    suggestion = nearest(word, words) or _with_prefix(word, words)
    return f"; did you mean {suggestion}?" if suggestion else ""


def _with_prefix(word: str, known: Iterable[str]) -> str | None:
    """The one known word that is `word` behind a shorter prefix, as bufSize is for size."""
    found = [each for each in known if len(each) < 2 * len(word) and each.lower().endswith(word.lower())]
    return found[0] if len(found) == 1 else None


def likeness(first: Sequence[str], second: Sequence[str]) -> float:
    """How much of two words, or of two lists of words, is the same and in the same order: 0 to 1."""
    return Indel.normalized_similarity(first, second)
