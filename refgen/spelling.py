"""Suggestions for a misspelt word."""

from collections.abc import Iterable, Sequence

_LONGEST_WORD = 200
_LETTERS_PER_SLIP = 4
_MOST_SLIPS = 3


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a misspelling of, if any is close."""
    return next(iter(all_nearest(word, known)), None)


def all_nearest(word: str, known: Iterable[str], most_slips: int = _MOST_SLIPS) -> list[str]:
    """The known words that are close to `word` and tie for closest.

    A slip is a letter added, dropped, changed or swapped with its neighbour. Case only breaks ties.
    """
    from rapidfuzz.distance import OSA  # only a mistake needs it, so a clean run starts without it

    if not 1 < len(word) <= _LONGEST_WORD:
        return [each for each in known if each.lower() == word.lower()]
    lower = word.lower()
    letters = sorted(lower)
    distances = {}
    for each in known:
        allowed = min(most_slips, (max(len(word), len(each)) + 1) // _LETTERS_PER_SLIP)
        slips = OSA.distance(lower, each.lower(), score_cutoff=allowed)
        # Parts in another order, as in gbufferImage for gimageBuffer, count as one slip.
        if min(slips, allowed) > 1 and len(each) == len(word) and sorted(each.lower()) == letters:
            slips = 1
        if slips <= allowed:
            distances[each] = slips, OSA.distance(word, each)
    least = min(distances.values(), default=None)
    return [each for each, distance in distances.items() if distance == least]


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
    from rapidfuzz.distance import Indel

    return Indel.normalized_similarity(first, second)
