"""Reads English sentences, for pages that give their formulas in prose. Only `read_prose` is used outside."""

import re
from collections.abc import Iterator
from dataclasses import replace

from refgen.formulas.claims import Formula, Lead, Listing, UndefinedIf
from refgen.formulas.equations import definition
from refgen.formulas.notation.tokens import Tokens, fill, scan_prose, split
from refgen.formulas.prose.cues import introduces_listing
from refgen.formulas.prose.glossary import fill_glossary
from refgen.formulas.prose.passages import passages
from refgen.formulas.prose.phrases import rewrite_phrases
from refgen.formulas.prose.readers import read_sentence, undefined_if
from refgen.formulas.prose.sentences import RUN, Sentence, sentences
from refgen.formulas.prose.subjects import speaks_of_another_thing
from refgen.formulas.topic import Topic
from refgen.model import Kind, Section

_WITHOUT_CLAIMS = frozenset({"examples", "versions", "seealso", "copyright"})


def read_prose(topic: Topic) -> Iterator[Formula | UndefinedIf | Listing]:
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
        and any(
            node.kind is Kind.LISTING
            or "defined" in node.text
            or "normali" in node.text
            or "unit" in node.text
            for node in section.walk()
        )
    )


def _read_section(
    text: list[Sentence], section: Section, topic: Topic
) -> Iterator[Formula | UndefinedIf | Listing]:
    is_description = section.id == "description"
    definitions = dict(found for sentence in text for found in _definitions(sentence, topic))
    labels = _paragraph_labels(text, topic)
    for sentence in text:
        if undefined := undefined_if(sentence, topic):
            yield replace(undefined, file=section.file)
        label = labels.get(sentence.paragraph, "")
        if is_description and sentence.runs:
            for formula in read_sentence(sentence, topic, label):
                yield replace(formula, definitions=definitions, file=section.file)
        if sentence.listing:
            introduced = introduces_listing(sentence, topic, label) if is_description else None
            lead_in = "" if sentence.skeleton.endswith(".") else sentence.skeleton
            is_open = is_description and not speaks_of_another_thing(lead_in, topic)
            lead = Lead.CUE if introduced else Lead.NEUTRAL if is_open else Lead.ASIDE
            yield Listing(
                sentence.listing, section.file, lead, introduced.label if introduced else "", definitions
            )


def _definitions(sentence: Sentence, topic: Topic) -> Iterator[tuple[str, Tokens]]:
    """The intermediate results that a sentence names: "t = ...", or "let t be ..."."""
    lines = [run.tokens for run in sentence.runs_in(sentence.skeleton) if len(run.tokens) > 2]
    for marks in re.findall(rf"\blet ({RUN}) be ({RUN})", sentence.skeleton):
        lines.append(fill("@ = @", *(sentence.run(mark).tokens for mark in marks)))
    if (listing := sentence.listing) and listing.plain.count("\n") < 3:
        tokens = tuple(scan_prose(listing.plain, listing.line, "code"))
        statements = [line for line in split(tokens, ";") if line]
        lines += statements if len(statements) == 1 else []
    return filter(None, (definition(line, topic) for line in lines))


def _paragraph_labels(section: list[Sentence], topic: Topic) -> dict[int, str]:
    """The built-in that each paragraph opens with. Only the first may speak for the page by another name."""
    labels: dict[int, str] = {}
    for sentence in section:
        name = sentence.runs[0].name if sentence.skeleton.startswith("§0 ") else ""
        is_misnamed = (
            sentence.is_first
            and re.match(r"§0 (?!is |was )\w+s ", sentence.skeleton)
            and topic.is_foreign_label(name)
        )
        stands_alone = not sentence.skeleton.startswith(("§0 ,", "§0 and "))
        labels.setdefault(
            sentence.paragraph, name if stands_alone and (name in topic.names or is_misnamed) else ""
        )
    return labels
