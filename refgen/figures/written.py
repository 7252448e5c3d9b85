"""What a figure's fence says, read without running it."""

from collections.abc import Iterator

from refgen.figures.bits import FIELD, IN_BRACES
from refgen.figures.fence import FenceLine, FigureError, FigureFence
from refgen.model import Figure


def fence_of(figure: Figure) -> FigureFence | None:
    """None if it is malformed, which drawing it reports."""
    try:
        return FigureFence(figure)
    except FigureError:
        return None


def printed_words(figure: Figure) -> Iterator[tuple[int, str]]:
    """The caption, labels and notes, which no compiler reads. Each comes with its line in the file."""
    for line, text in enumerate(figure.text.split("\n"), figure.line + 1):
        if text.lstrip().startswith(">"):
            yield line, text
    if fence := fence_of(figure):
        for each in fence.lines:
            yield figure.line + each.number, f"{_split(each, fence)[1]} {each.label}"


def figure_code(figure: Figure) -> list[str]:
    """The parts of its lines that are GLSL."""
    fence = fence_of(figure)
    return [_split(line, fence)[0] for line in fence.lines] if fence else []


def bit_fields(figure: Figure) -> Iterator[list[tuple[int, range]]]:
    """For each word of a `bits` figure, the fields that are given as numbers, each with its line."""
    fence = fence_of(figure)
    fields: list[tuple[int, range]] = []
    for line in fence.lines if fence and fence.kind == "bits" else ():
        if line.key == "word":
            yield fields
            fields = []
        elif (match := FIELD.fullmatch(line.text)) and match["lowest"]:
            lowest, highest = sorted((int(match["lowest"]), int(match["highest"] or match["lowest"])))
            fields.append((figure.line + line.number, range(lowest, highest + 1)))
    yield fields


def _split(line: FenceLine, fence: FigureFence) -> tuple[str, str]:
    """A line's code, and its words."""
    if fence.kind == "flow":
        return "", line.text
    if fence.kind == "bits" and FIELD.fullmatch(line.text):
        return " ".join(IN_BRACES.findall(line.text)), IN_BRACES.sub(" ", line.text)
    return line.text, ""
