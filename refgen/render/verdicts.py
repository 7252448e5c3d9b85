"""What the emulator found out about each formula, in words."""

import re
from collections.abc import Iterator

from markupsafe import Markup

from refgen.addresses import CHECKED
from refgen.model import Counterexample, Diagnostic, Evidence, Kind, Node, Page, Severity, Status, Verdict

_GENERIC = re.compile(r"\bT(\(| \w)")
_END = "</p>\n"
_LABELS = {Status.HOLDS: "Checked", Status.FAILS: "Failed its check", Status.UNREAD: "Not checked"}
_TEXT_BLOCKS = frozenset({Kind.PARAGRAPH, Kind.LISTING, Kind.CELL, Kind.TERM, Kind.ITEM})
_NOT_FORMULA = re.compile(r"//.*|[\s;]")
_FUNCTION_BODY = re.compile(r"(?<=\))\s*\{.*\}\s*$", re.DOTALL)


class Verdicts:
    """The verdicts of one page that have not been printed yet."""

    def __init__(self, page: Page, evidence: Evidence) -> None:
        self._waiting: dict[int, list[Verdict]] = {}
        for verdict in (*evidence.verdicts, *_wrong_sentences(page, evidence)):
            self._waiting.setdefault(verdict.block.line, []).append(verdict)

    def beside(self, block: Node) -> str:
        """The verdicts on the formulas that `block` prints."""
        on_line = self._waiting.get(block.line)
        if not on_line:
            return ""
        self._waiting[block.line] = [verdict for verdict in on_line if verdict.block != block]
        own = [verdict for verdict in on_line if verdict.block == block]
        html = _describe_all(own, quote=not _covers(own, block) or len({each.status for each in own}) > 1)
        if html and block.kind is Kind.LISTING and _GENERIC.search(block.plain):
            return f"{str(html).removesuffix(_END)} <code>T</code> stands for any type that it takes.{_END}"
        return html

    def remaining(self) -> Markup:
        """The verdicts whose block was never printed."""
        return Markup(_describe_all([v for waiting in self._waiting.values() for v in waiting], quote=True))


def _wrong_sentences(page: Page, evidence: Evidence) -> Iterator[Verdict]:
    """A failed verdict, with no formula, for each wrong claim that is only a finding."""
    reasons = {verdict.reason for verdict in evidence.verdicts}
    for found in evidence.diagnostics:
        is_error = found.rule.startswith("formula/") and found.severity is Severity.ERROR
        if (is_error or found.rule.startswith("text/")) and found.message not in reasons:
            block = _block_at(page, found)
            yield Verdict(
                page.stem, "", found.file, found.line, "", Status.FAILS, block, reason=found.message
            )


def _block_at(page: Page, found: Diagnostic) -> Node:
    """The last block of text that starts on or before the finding's line."""
    block = Node(Kind.PARAGRAPH, 0)
    for section in page.sections:
        for node in section.walk() if section.file == found.file else ():
            if node.kind in _TEXT_BLOCKS and block.line <= node.line <= found.line:
                block = node
    return block


def _covers(verdicts: list[Verdict], block: Node) -> bool:
    """Whether the verdicts are on all that a block prints. If not, the label says what was run."""
    if block.kind is Kind.LISTING:
        formulas = "\n".join(dict.fromkeys(verdict.text for verdict in verdicts))
        return _NOT_FORMULA.sub("", formulas) == _NOT_FORMULA.sub("", block.plain)
    parts = [child for child in block.children if child.math or child.plain.strip(". \t\r\n")]
    return len(parts) == 1 and parts[0].math is not None


def _describe_all(verdicts: list[Verdict], *, quote: bool) -> str:
    """`quote` repeats each formula, where the reader could not tell which is meant."""
    if len(verdicts) > 1 and not quote and all(v.status is Status.HOLDS and not v.left_out for v in verdicts):
        samples = [verdict.samples for verdict in verdicts]
        count = f"{'' if min(samples) == max(samples) else 'at least '}{min(samples):,}"
        names = dict.fromkeys(verdict.name for verdict in verdicts)
        subject = Markup(", ").join(Markup("<code>{}</code>").format(name) for name in names)
        text = Markup("against the emulator on {} samples each: {}.").format(count, subject)
        return _note(Status.HOLDS, text)
    quote = quote or len(verdicts) > 1
    return "".join(dict.fromkeys(_note(v.status, _describe(v, quote=quote)) for v in verdicts))


def _note(status: Status, text: Markup) -> Markup:
    label = Markup('<a href="{}">{}</a>{}').format(
        CHECKED, _LABELS[status], "." * (status is not Status.HOLDS)
    )
    return Markup('<p class="verdict {}"><b>{}</b> {}</p>\n').format(status, label, text)


def _describe(verdict: Verdict, *, quote: bool) -> Markup:
    if not verdict.text:
        return Markup("{}{}.").format(verdict.reason[:1].upper(), _one_line(verdict.reason[1:]))
    formula = Markup("<code>{}</code>").format(_quoted(verdict)) if quote else "this formula"
    if verdict.status is Status.HOLDS:
        overloads = f", over {verdict.overloads} overloads" if verdict.overloads > 1 else ""
        which = Markup(": {}").format(formula) if quote else ""
        checked = Markup("against the emulator on {:,} samples{}{}.").format(
            verdict.samples, overloads, which
        )
        return checked + (verdict.left_out and f" Not checked on {verdict.left_out}.")
    if verdict.status is Status.UNREAD:
        cause = verdict.reason.split(" was not checked: ", 1)[-1].rstrip(".")  # less the formula itself
        return Markup("refgen could not check {}{}.").format(formula, cause and f": {cause}")
    if verdict.counterexample:
        return _counterexample(verdict.counterexample, formula)
    return Markup("There is an error in {}: {}").format(formula, _one_line(verdict.reason))


def _quoted(verdict: Verdict) -> str:
    """A function's signature is enough to tell which part of a listing is meant."""
    return _FUNCTION_BODY.sub(" { … }", verdict.text) if verdict.block.kind is Kind.LISTING else verdict.text


def _one_line(message: str) -> str:
    return "; ".join(line.strip() for line in message.splitlines())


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
