"""What the emulator found out about each formula, in words."""

import re
from collections.abc import Iterable

from markupsafe import Markup

from refgen.model import Counterexample, Kind, Node, Status, Verdict

_SHORT_FORMULA = 70  # characters
_GENERIC = re.compile(r"\bT(\(| \w)")
_END = "</p>\n"
_LABELS = {Status.HOLDS: "Checked", Status.FAILS: "Failed its check.", Status.UNREAD: "Not checked."}


class Verdicts:
    """The verdicts of one page that have not been printed yet."""

    def __init__(self, verdicts: Iterable[Verdict]) -> None:
        self._waiting: dict[int, list[Verdict]] = {}
        for verdict in verdicts:
            self._waiting.setdefault(verdict.block.line, []).append(verdict)

    def beside(self, block: Node) -> str:
        """The verdicts on the formulas that `block` prints."""
        on_line = self._waiting.get(block.line)
        if not on_line:
            return ""
        self._waiting[block.line] = [verdict for verdict in on_line if verdict.block != block]
        own = [verdict for verdict in on_line if verdict.block == block]
        # The words around a formula were not checked, so a verdict on a paragraph says what was.
        in_prose = block.kind is not Kind.LISTING and all(len(v.text) <= _SHORT_FORMULA for v in own)
        html = _describe_all(own, quote=in_prose or len({verdict.status for verdict in own}) > 1)
        if html and block.kind is Kind.LISTING and _GENERIC.search(block.plain):
            return f"{str(html).removesuffix(_END)} <code>T</code> stands for any type that it takes.{_END}"
        return html

    def remaining(self) -> Markup:
        """The verdicts whose block was never printed."""
        return Markup(_describe_all([v for waiting in self._waiting.values() for v in waiting], quote=True))


def _describe_all(verdicts: list[Verdict], *, quote: bool) -> str:
    """`quote` repeats each formula, where the reader could not tell which is meant."""
    if len(verdicts) > 1 and not quote and verdicts[0].status is Status.HOLDS:
        samples = [verdict.samples for verdict in verdicts]
        count = f"{'' if min(samples) == max(samples) else 'at least '}{min(samples):,}"
        names = dict.fromkeys(verdict.name for verdict in verdicts)
        subject = Markup(", ").join(Markup("<code>{}</code>").format(name) for name in names)
        text = Markup("against the emulator on {} samples each: {}.").format(count, subject)
        return _note(Status.HOLDS, text)
    quote = quote or len(verdicts) > 1
    return "".join(dict.fromkeys(_note(v.status, _describe(v, quote=quote)) for v in verdicts))


def _note(status: Status, text: Markup) -> Markup:
    return Markup('<p class="verdict {}"><b>{}</b> {}</p>\n').format(status, _LABELS[status], text)


def _describe(verdict: Verdict, *, quote: bool) -> Markup:
    formula = Markup("<code>{}</code>").format(verdict.text) if quote else "this formula"
    if verdict.status is Status.HOLDS:
        overloads = f", over {verdict.overloads} overloads" if verdict.overloads > 1 else ""
        which = Markup(": {}").format(formula) if quote else ""
        return Markup("against the emulator on {:,} samples{}{}.").format(verdict.samples, overloads, which)
    if verdict.status is Status.UNREAD:
        return Markup("The emulator did not run {}.").format(formula)
    if verdict.counterexample:
        return _counterexample(verdict.counterexample, formula)
    return Markup("The emulator refuses {}: {}").format(formula, verdict.reason)


def _counterexample(example: Counterexample, formula: str) -> Markup:
    inputs = Markup(", ").join(
        Markup("<code>{} = {}</code>").format(name, _value(value)) for name, value in example.inputs.items()
    )
    return Markup("{} {} gives <code>{}</code> and the emulator <code>{}</code>.").format(
        Markup("For {},").format(inputs) if inputs else "Here",
        formula,
        _value(example.documented),
        _value(example.emulated),
    )


def _value(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"({', '.join(map(_value, value))})"
    return str(value).lower() if isinstance(value, bool) else str(value)
