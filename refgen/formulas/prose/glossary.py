"""What a page's prose says of the names that its formulas use."""

import re
from collections.abc import Iterable

from refgen.formulas.claims import PACKS, RESULT
from refgen.formulas.prose.sentences import RUN, Sentence
from refgen.formulas.topic import PageTopic

_NAME = rf"(?:{RUN}|[a-z]+)"
_COMPONENT = re.compile(rf"(?:component|element) ({RUN}) (?:of|in) (?:the (?:\w+ )?)?({RUN})")
_RETURNED_IN = re.compile(
    rf"the ({_NAME}) is (?:returned|stored|written) (?:in|to|through) "
    rf"(?:the )?(?:out(?:put)? )?(?:parameter )?({RUN})"
)
_RETURNED = re.compile(
    rf"the ({_NAME}) is returned(?: by| from| and| [.,;])"
    rf"|returns (?:the|an?) (?:[a-z-]+ ){{1,3}}(?:, )?({RUN})(?: [.,:]|$)"
)
_NOUN = r"([a-z -]+?)(?= of | between | from | for | ?[,:.]|$)"
_RETURNS_NOUN = re.compile(rf"({RUN}) (?:returns|computes|gives) the {_NOUN}")
_UNIT = re.compile(
    rf"((?:{RUN} (?:, |and )*)+)(?:should|must|needs? to|ha(?:s|ve) to|(?:is|are) assumed to) "
    r"(?:both |already )?(?:be|have) (?:normali[sz]ed|(?:a |of )?unit)"
)


def fill_glossary(sentences: Iterable[Sentence], topic: PageTopic) -> None:
    glossary = topic.glossary
    glossary.nouns.update(name.lower() + ending for name in topic.names for ending in ("", "ion"))
    if match := re.match(rf"(?:(?:[\w-]+:? )?(?:the|an?) )?{_NOUN}", topic.page.summary.lower()):
        glossary.nouns.add(match[1])
    if len(topic.parameters) == 1 and any(PACKS & builtin.traits for builtin in topic.builtins):
        for letter in {"c", "f"} - topic.parameters:  # the specification's names for a component and a field
            glossary.introduced.add(letter)
            (glossary.meanings[letter],) = topic.parameters
    for sentence in sentences:

        def name(item: str, sentence: Sentence = sentence) -> str:
            return sentence.run(item).name if item.startswith("§") else item

        text = sentence.skeleton
        glossary.introduced.update([run.name for run in sentence.runs], re.findall(r"\b[b-z]\b", text))
        for match in [*_COMPONENT.finditer(text), *_RETURNED_IN.finditer(text)]:
            if name(match[2]) in topic.parameters and name(match[1]) not in topic:
                glossary.meanings.setdefault(name(match[1]), name(match[2]))
        for match in _RETURNED.finditer(text):
            if (result := name(match[1] or match[2])) not in topic:
                glossary.meanings.setdefault(result, RESULT)
        glossary.introduced.update(re.findall(r"\b(?:where|and) (\w+) (?:is|are|denotes) ", text))
        if (match := _RETURNS_NOUN.match(text)) and name(match[1]) in topic.names:
            glossary.nouns.add(match[2])
        for match in _UNIT.finditer(text):
            glossary.unit.update(run.name for run in sentence.runs_in(match[1]))
