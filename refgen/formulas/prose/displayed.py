"""Equations and bounds that are displayed on their own. They are run whatever stands beside them."""

import re

from refgen.formulas.claims import NOT_UNDERSTOOD
from refgen.formulas.equations import bounds_result, equations, sides
from refgen.formulas.notation.tokens import is_comparison, is_constant
from refgen.formulas.prose.clauses import Clause, is_plain, speaks_of_others
from refgen.formulas.prose.limits import IF, read_ending
from refgen.formulas.prose.sentences import RUN
from refgen.formulas.prose.values import Found

_CONDITION_FOLLOWS = re.compile(rf"\b(?:{IF}|unless) (?:: )?$")
_QUALIFIES = re.compile(r"\b(?:wrong\w*|incorrect\w*|mistak\w+|assum\w+|suppos\w+|provided|where|case)\b")


def read_displayed(clause: Clause) -> Found:
    """If the words around one may limit or deny it, it holds or is unread, but does not fail."""
    topic, sentence = clause.topic, clause.sentence

    def without_displayed(words: str) -> str:
        return re.sub(
            rf" ?({RUN})(?: ,)?", lambda mark: "" if sentence.run(mark[1]).is_displayed else mark[0], words
        )

    for before, run, after in clause.runs(clause.start):
        is_bound = bounds_result(run.tokens, topic)
        if not run.is_displayed or not (is_bound or len(sides(run.tokens)) > 1):
            continue
        if _CONDITION_FOLLOWS.search(before) or not (topic.is_known or topic.mentioned_in(run.tokens)):
            continue
        lead = without_displayed(before).strip(" :,")
        ending = without_displayed(after)
        limits = read_ending(ending, clause.limits, sentence, topic)
        if not limits and not re.search(rf"\b{IF}\b", ending) and _leaves_alone(ending.strip(" ,"), clause):
            limits = clause.limits
        # "The points inside satisfy ..." leads to a test, not to a claim about every input.
        is_sure = limits and _leaves_alone(lead, clause) and (not is_bound or not lead or clause.is_ours)
        for formula in equations(run.tokens, run.block, topic, identities=True):
            if not is_constant(formula.body + formula.left):
                formula = (limits or clause.limits).applied_to(formula)
                yield formula._replace(doubt=formula.doubt or ("" if is_sure else NOT_UNDERSTOOD)), [run]


def _leaves_alone(lead: str, clause: Clause) -> bool:
    """Whether the words beside an equation neither limit it, deny it, nor give it to another language."""
    sentence = clause.sentence
    if any(is_comparison(run.tokens) for run in sentence.runs_in(lead)):
        return False
    return is_plain(lead) and not (_QUALIFIES.search(lead) or speaks_of_others(lead, sentence, clause.topic))
