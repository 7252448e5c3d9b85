"""The formulas of one sentence. Unless all of it is understood, they are unread."""

import re
from collections.abc import Iterator

from refgen.formulas.claims import NOT_UNDERSTOOD, Form, Formula
from refgen.formulas.equations import bounds_result, definition, head, sides
from refgen.formulas.notation.tokens import COMPARISONS, POWER, SUBSCRIPT, is_comparison, spell, split
from refgen.formulas.prose.cases import read_cases
from refgen.formulas.prose.clauses import RESULT, RETURNS, Clause
from refgen.formulas.prose.displayed import read_displayed
from refgen.formulas.prose.limits import IF
from refgen.formulas.prose.sentences import TokenRun, is_compound
from refgen.formulas.prose.values import COMPUTED, read_alone, read_equations, read_implicit, read_values

# Words that make the expression after them a condition, or an operand of something else
_SUBORDINATE = re.compile(
    rf"\b(?:{IF}|unless|of|than|from|with|on|in|at|and|or|use|plus|minus|times|(?:divided|multiplied) by)"
    r"(?: the \w+)? $"
)
_CUE = re.compile(
    rf"\b(?:{RETURNS}|{RESULT} is|{COMPUTED}|(?:equivalent|equal|amounts) to|the same as)(?: :)? $"
)
_RELATIONS = COMPARISONS | {*"≈≃≅≡∈∝∼"}
_CLAUSE_END = re.compile(r"$| [.,;:)]| and ")


def read_sentence(clauses: list[Clause], *, is_description: bool) -> Iterator[Formula]:
    """`clauses` are those of `read_clauses`."""
    main, used = clauses[-1], set[TokenRun]()
    readers = (
        read_implicit,
        read_values,
        read_equations,
        *([read_alone] if is_description else []),
        read_displayed,
    )
    for found in (*map(read_cases, clauses), *(reader(main) for reader in readers)):
        earlier = set(used)
        for formula, runs in found:
            if earlier.isdisjoint(runs):
                used.update(runs)
                yield formula
    for before, run, after in main.sentence.around():
        if run in used or len(run.tokens) <= 1:
            continue
        if (
            _is_equation(main, before, run)
            or _is_bound(main, before, run)
            or _is_displayed_claim(main, run)
            or (
                (is_description or main.is_ours)
                and _seems_the_result(main, before, run, after, is_description)
            )
            or (is_description and _is_loose_mathematics(before, run))
        ):
            yield main.formula(run, Form.UNTIED)._replace(label="", doubt=NOT_UNDERSTOOD)


def _is_equation(clause: Clause, before: str, run: TokenRun) -> bool:
    left, *rights = split(run.tokens, {"="})
    subject = head(left) if rights else None
    is_own = subject and subject.name in clause.topic.names and subject.signature
    return bool(is_own) and not re.search(rf"\b{IF} $", before)


def _is_bound(clause: Clause, before: str, run: TokenRun) -> bool:
    """Inline code that compares a call is usually a test to copy, but mathematics that does so is a claim."""
    is_mathematics = any(token.style == "math" and token.span for token in run.tokens)
    return is_mathematics and bounds_result(run.tokens, clause.topic) and not _SUBORDINATE.search(before)


def _is_displayed_claim(clause: Clause, run: TokenRun) -> bool:
    """Whatever its relation, such as ≈ or ∈, and whatever leads up to it."""
    has_relation = any(token.text in _RELATIONS for token in run.tokens)
    return run.is_displayed and has_relation and bool(clause.topic.mentioned_in(run.tokens))


def _seems_the_result(clause: Clause, before: str, run: TokenRun, after: str, is_description: bool) -> bool:
    topic = clause.topic
    named = definition(run.tokens, topic)
    is_whole = topic.is_whole_formula(named[1] if named else run.tokens)
    if is_whole and is_description and _CLAUSE_END.match(after) and not _SUBORDINATE.search(before):
        return True
    is_value = is_compound(run) and not (named or is_comparison(run.tokens) or topic.mentioned_in(run.tokens))
    is_of_result = clause.is_ours or re.search(rf"\b(?:it|{RESULT}) \w+ $", before)
    return bool((is_whole or (is_value and is_of_result and is_description)) and _CUE.search(before))


def _is_loose_mathematics(before: str, run: TokenRun) -> bool:
    tokens = run.tokens
    if not any(token.style == "math" and token.span for token in tokens) or not is_compound(run):
        return False
    if len(sides(tokens)) > 1:
        is_condition = re.search(rf"\b(?:{IF}|at|with) $", before)
        return not is_condition and len(tokens) > 3
    is_interval = tokens[0].text in "[(" and len(sides(tokens[1:-1])) == 1 and "," in spell(tokens)
    is_ordinal = tokens[0].kind == "number" and tokens[-1].text in ("st", "nd", "rd", "th")
    is_symbol = len(tokens) <= 2 or [token.text for token in tokens[1::2]] == [SUBSCRIPT, POWER]
    return not (is_comparison(tokens) or is_interval or is_ordinal or is_symbol)
