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
    # Only a mistake needs these, so a clean run starts without them.
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract

    words, lower = list(known), word.lower()
    if not 1 < len(word) <= _LONGEST_WORD:
        return [each for each in words if each.lower() == lower]
    close = extract(
        lower, words, scorer=OSA.distance, processor=str.lower, score_cutoff=most_slips, limit=None
    )
    slips = {each: int(count) for each, count, _ in close}
    if min(most_slips, _allowed(len(word))) > 1:
        # Parts in another order, as in gbufferImage for gimageBuffer, count as one slip.
        letters = sorted(lower)
        reordered = (each for each in words if len(each) == len(word) and sorted(each.lower()) == letters)
        slips |= {each: min(1, slips.get(each, 1)) for each in reordered}
    distances = {
        each: (count, OSA.distance(word, each))
        for each, count in slips.items()
        if count <= _allowed(max(len(word), len(each)))
    }
    least = min(distances.values(), default=None)
    return [each for each, distance in distances.items() if distance == least]


def _allowed(length: int) -> int:
    return (length + 1) // _LETTERS_PER_SLIP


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
