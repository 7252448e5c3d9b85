"""From a page's prose, mathematics and listings to the claims that they make. Free of NumPy."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from refgen.formulas.claims import Form, Formula, Glossary, UndefinedIf
from refgen.formulas.reading.cues import introduces_listing
from refgen.formulas.reading.equations import Topic, definition
from refgen.formulas.reading.glossary import fill_glossary, parameter_descriptions
from refgen.formulas.reading.listings import Lead, read_listing
from refgen.formulas.reading.passages import passages
from refgen.formulas.reading.phrases import rewrite_phrases
from refgen.formulas.reading.prose import read_sentence, undefined_if
from refgen.formulas.reading.sentences import RUN, Sentence, sentences
from refgen.formulas.reading.subjects import speaks_of_another_thing
from refgen.formulas.tokens import Tokens, fill, scan, split, variables
from refgen.glsl import table
from refgen.model import Kind, Page, Section

_WITHOUT_CLAIMS = frozenset({"examples", "versions", "seealso", "copyright"})


@dataclass(frozen=True)
class Claims:
    topic: Topic
    formulas: tuple[Formula, ...]
    undefined: tuple[UndefinedIf, ...]


def read_claims(page: Page) -> Claims | None:
    """None for a page that documents no built-in that the table knows."""
    printed = [prototype.name for prototype in page.prototypes] + [name.text for name in page.names]
    printed += [variable.name for variable in page.variables]
    names = tuple(name for name in dict.fromkeys(printed) if table.lookup(name))
    if page.is_guide or not names:
        return None
    parameters = [parameter for prototype in page.prototypes for parameter in prototype.parameters]
    topic = Topic(
        names,
        frozenset(parameter.name for parameter in parameters),
        frozenset(parameter.name for parameter in parameters if "out" in parameter.qualifiers),
        Glossary(descriptions=parameter_descriptions(page)),
        frozenset(frozenset(p.name for p in prototype.parameters) for prototype in page.prototypes),
        page.summary.lower(),
        any(re.search("bool|bvec|genB", prototype.returns) for prototype in page.prototypes),
    )
    text = {
        section.id: sentences(passages(section.body, topic), topic)
        for section in page.sections
        if _may_hold_claims(section)
    }
    everything = [sentence for section in text.values() for sentence in section]
    fill_glossary(topic.glossary, everything, topic)
    for sentence in everything:
        rewrite_phrases(sentence)
    formulas = [f for id, section in text.items() for f in _formulas(section, topic, id == "description")]
    undefined = filter(None, (undefined_if(sentence, topic) for sentence in everything))
    return Claims(topic, _without_definitions(formulas, topic), tuple(undefined))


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


def _formulas(section: list[Sentence], topic: Topic, is_description: bool) -> Iterator[Formula]:
    definitions = dict(found for sentence in section for found in _definitions(sentence, topic))
    labels = _paragraph_labels(section, topic)
    for sentence in section:
        label = labels.get(sentence.paragraph, "")
        if is_description:
            for formula in read_sentence(sentence, topic, label):
                yield replace(formula, definitions=definitions)
        if sentence.listing:
            introduced = introduces_listing(sentence, topic, label) if is_description else None
            label = introduced.label if introduced else ""
            lead_in = "" if sentence.skeleton.endswith(".") else sentence.skeleton
            is_open = is_description and not speaks_of_another_thing(lead_in, topic)
            lead = Lead.CUE if introduced else Lead.NEUTRAL if is_open else Lead.ASIDE
            for formula in read_listing(sentence.listing, topic, lead, label):
                is_value = formula.form is Form.VALUE
                yield (
                    replace(formula, definitions=definitions | dict(formula.definitions))
                    if is_value
                    else formula
                )


def _definitions(sentence: Sentence, topic: Topic) -> Iterator[tuple[str, Tokens]]:
    """The intermediate results that a sentence names: "t = ...", or "let t be ..."."""
    lines = [run.tokens for run in sentence.runs_in(sentence.skeleton)]
    for marks in re.findall(rf"\blet ({RUN}) be ({RUN})", sentence.skeleton):
        lines.append(fill("@ = @", *(sentence.run(mark).tokens for mark in marks)))
    if sentence.listing:
        statements = [
            line for line in split(tuple(scan(sentence.listing.plain, sentence.listing.line)), ";") if line
        ]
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


def _without_definitions(formulas: list[Formula], topic: Topic) -> tuple[Formula, ...]:
    """What only names a part of another formula is read with it."""
    names = [_defined_name(formula, topic) for formula in formulas]
    used = {
        name
        for formula, own in zip(formulas, names, strict=True)
        for name in variables(formula.body + formula.condition)
        if name != own and name in formula.definitions
    }
    return tuple(formula for formula, name in zip(formulas, names, strict=True) if name not in used)


def _defined_name(formula: Formula, topic: Topic) -> str:
    named = definition(formula.body, topic)
    return (
        named[0]
        if named
        else next((n for n, value in formula.definitions.items() if value == formula.body), "")
    )
