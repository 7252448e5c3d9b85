"""Suggestions for a misspelt word."""

from collections.abc import Iterable

_LONGEST_WORD = 200
_LETTERS_PER_SLIP = 4
_MOST_SLIPS = 3


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a misspelling of, if any is close.

    A slip is a letter added, dropped, changed or swapped with its neighbour. Case is ignored.
    """
    from rapidfuzz.distance import OSA  # only a mistake needs it, so a clean run starts without it

    if len(word) > _LONGEST_WORD:
        return None
    lower = word.lower()
    allowed = min(_MOST_SLIPS, (len(word) + 1) // _LETTERS_PER_SLIP)
    letters = sorted(lower) if allowed > 1 else None

    def slips(candidate: str) -> int:
        count = OSA.distance(lower, candidate.lower(), score_cutoff=allowed)
        # Parts in another order, as in gbufferImage for gimageBuffer, count as one slip.
        is_reordered = count > 1 and len(candidate) == len(word) and sorted(candidate.lower()) == letters
        return 1 if is_reordered else count

    close = [(count, each) for each in known if (count := slips(each)) <= allowed]
    return min(close, key=lambda pair: (pair[0], OSA.distance(word, pair[1])))[1] if close else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown `word`: a suggestion, or nothing."""
    suggestion = nearest(word, known)
    return f"; did you mean {suggestion}?" if suggestion else ""
