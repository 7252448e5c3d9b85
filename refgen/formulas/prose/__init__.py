"""Reads English sentences, for pages that give their formulas in prose. Only `read_prose` is used outside."""

import re
from collections.abc import Iterator
from itertools import groupby

from refgen.formulas.claims import Claim, LeadIn, Listing
from refgen.formulas.equations import definition
from refgen.formulas.notation.tokens import Tokens, fill, scan_prose, split
from refgen.formulas.prose.clauses import Antecedent, antecedent_after, read_clauses
from refgen.formulas.prose.glossary import fill_glossary
from refgen.formulas.prose.passages import passages
from refgen.formulas.prose.phrases import rewrite_phrases
from refgen.formulas.prose.readers import read_sentence
from refgen.formulas.prose.sentences import RUN, Sentence, sentences
from refgen.formulas.prose.statements import result_range, undefined_if, worked_examples
from refgen.formulas.prose.values import lead_of
from refgen.formulas.topic import PageTopic
from refgen.model import Kind, Section

_WITHOUT_CLAIMS = frozenset({"versions", "seealso", "copyright"})
_MARKED_CLAIMS = frozenset({Kind.LISTING, Kind.MATH, Kind.SUPERSCRIPT})
_SIGN_OF_CLAIM = re.compile(
    r"[(\[=*/+|<>^\x80-\uffff]| - |defined|normali|unit|between|rang|negative|\b(?:if|when)\b"
)


def read_prose(topic: PageTopic) -> Iterator[Claim | Listing]:
    """What the page's sentences claim, and the listings between them, in order. Fills `topic.glossary`."""
    text = [
        (section, sentences(passages(section.body, topic), topic))
        for section in topic.page.sections
        if _may_hold_claims(section)
    ]
    everything = [sentence for _, found in text for sentence in found]
    fill_glossary(everything, topic)
    for sentence in everything:
        rewrite_phrases(sentence)
    for section, found in text:
        yield from _read_section(found, section, topic)


def _may_hold_claims(section: Section) -> bool:
    return section.id == "description" or (
        section.id not in _WITHOUT_CLAIMS
        and any(node.kind in _MARKED_CLAIMS or _SIGN_OF_CLAIM.search(node.text) for node in section.walk())
    )


def _read_section(text: list[Sentence], section: Section, topic: PageTopic) -> Iterator[Claim | Listing]:
    is_description, file = section.id in ("description", "returns"), section.file
    definitions = dict(found for sentence in text for found in _definitions(sentence, topic))
    for _, group in groupby(text, lambda sentence: sentence.paragraph):
        paragraph = list(group)
        label = _label(paragraph[0], topic, is_description)
        named = {run.name for sentence in paragraph for run in sentence.runs} & topic.parameters
        # In the list of parameters, "it" and "the value" are the parameter.
        antecedent = Antecedent.FOREIGN if section.id == "parameters" else Antecedent.RESULT
        for sentence in paragraph:
            clauses = read_clauses(sentence, topic, label, antecedent)
            main, antecedent = clauses[-1], antecedent_after(clauses[-1])
            if undefined := undefined_if(sentence, topic):
                topic.glossary.undefined.append(undefined)
                yield undefined._replace(file=file)
            if bounded := result_range(main):
                yield bounded._replace(formula=bounded.formula._replace(file=file), named=tuple(named))
            if sentence.runs:
                yield from (example._replace(file=file) for example in worked_examples(sentence, topic))
                for formula in read_sentence(clauses, is_description=is_description):
                    yield formula._replace(definitions=definitions, file=file)
            if sentence.listing:
                lead = lead_of(main)
                lead = LeadIn.ASIDE if lead is LeadIn.NEUTRAL and not is_description else lead
                yield Listing(
                    sentence.listing, file, lead, main.label if lead is LeadIn.CUE else "", definitions
                )


def _definitions(sentence: Sentence, topic: PageTopic) -> Iterator[tuple[str, Tokens]]:
    """The intermediate results that a sentence names: "t = ...", or "let t be ..."."""
    lines = [run.tokens for run in sentence.runs_in(sentence.skeleton) if len(run.tokens) > 2]
    for marks in re.findall(rf"\blet ({RUN}) be ({RUN})", sentence.skeleton):
        lines.append(fill("@ = @", *(sentence.run(mark).tokens for mark in marks)))
    if (listing := sentence.listing) and listing.plain.count("\n") < 3:
        tokens = tuple(scan_prose(listing.plain, listing.line, "code"))
        statements = [line for line in split(tokens, ";") if line]
        lines += statements if len(statements) == 1 else []
    return filter(None, (definition(line, topic) for line in lines))


def _label(opening: Sentence, topic: PageTopic, is_description: bool) -> str:
    """The built-in that a paragraph opens with. The description's first may misname the page's own."""
    text = opening.skeleton
    if not text.startswith("§0 ") or text.startswith(("§0 ,", "§0 and ")):
        return ""
    name = opening.runs[0].name
    is_misnamed = is_description and opening.is_first and re.match(r"§0 (?!is |was )\w+s ", text)
    return name if name in topic.names or (is_misnamed and topic.is_foreign_label(name)) else ""
