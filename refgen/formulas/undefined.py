"""Compares what a page says is undefined with the table of built-ins."""

from collections.abc import Iterator, Sequence

import numpy as np

from refgen.formulas.claims import Form, Formula, UndefinedIf, Unread
from refgen.formulas.counterexample import inputs_text, simplest
from refgen.formulas.reading.equations import Topic
from refgen.formulas.running import mathematics
from refgen.formulas.running.binding import bind
from refgen.formulas.running.overloads import Subject, subjects
from refgen.formulas.running.plan import condition_mask
from refgen.formulas.sampling import batches
from refgen.formulas.sampling.batch import Batch
from refgen.formulas.tokens import spell
from refgen.glsl.check.undefined import undefined_mask
from refgen.glsl.errors import GlslError
from refgen.glsl.limits import room_to_nest
from refgen.glsl.run import builtins
from refgen.glsl.run.values import Mask
from refgen.model import Kind, Node, Page


def undefined_faults(
    statements: Sequence[UndefinedIf], page: Page, topic: Topic
) -> Iterator[tuple[int, str, str]]:
    """The line, rule and message of each statement that is wrong or cannot be compared."""
    unread: dict[UndefinedIf, str] = {}
    compared: set[UndefinedIf] = set()
    # What is undefined in other functions depends on textures, memory or other lanes, not on arguments alone.
    for name in topic.names:
        if not any(builtins.is_pure(subject.overload) for subject in subjects(page, name)):
            continue
        own = [statement for statement in statements if statement.label in ("", name)]
        for subject in _one_of_each_kind(subjects(page, name)):
            batch = next(batches(subject.overload, 0))
            masks: dict[UndefinedIf, Mask] = {}
            for statement in own:
                try:
                    if statement.condition:
                        masks[statement] = _stated(statement, subject, batch, topic)
                    elif statement.words:
                        raise Unread("its condition is in words")
                except (Unread, GlslError) as cause:
                    unread.setdefault(statement, str(cause))
            compared |= masks.keys()
            if masks and (fault := _fault(masks, subject, batch, is_whole=len(masks) == len(set(own)))):
                yield fault
                break
    for statement in unread.keys() - compared:
        said = statement.words or spell(statement.condition)
        yield statement.line, "unread", f'"undefined if {said}" was not checked: {unread[statement]}'


def _one_of_each_kind(found: list[Subject]) -> list[Subject]:
    """Conditions hold for each component, so vectors add nothing to the simplest overload of their kind."""
    kinds = {(s.overload.undefined, s.names, s.basic_types[0].scalar): s for s in reversed(found)}
    return [subject for subject in found if any(subject is chosen for chosen in kinds.values())]


def _stated(statement: UndefinedIf, subject: Subject, batch: Batch, topic: Topic) -> Mask:
    formula = Formula(Form.VALUE, "", statement.line, Node(Kind.TEXT, statement.line), statement.condition)
    binding = bind(
        formula, subject, topic.glossary, mathematics.free_names(statement.condition, subject.names)
    )
    with room_to_nest():
        return np.asarray(condition_mask(statement.condition, formula, binding)(batch).any(axis=0))


def _fault(
    masks: dict[UndefinedIf, Mask], subject: Subject, batch: Batch, *, is_whole: bool
) -> tuple[int, str, str] | None:
    """Only if every statement `is_whole`ly read can the page be said to leave something out."""
    overload = subject.overload
    actual = undefined_mask(overload, [batch.values.get(parameter.name) for parameter in overload.parameters])
    inputs = {
        name: batch.values[parameter.name]
        for name, parameter in zip(subject.names, overload.parameters, strict=True)
        if parameter.direction != "out"
    }

    def fault(line: int, said: str, truth: str, lanes: Mask, outcome: str) -> tuple[int, str, str]:
        claim = f"the page says that {overload.name} is undefined if {said}"
        example = f"for {inputs_text(inputs, simplest(inputs.values(), lanes))} the result is {outcome}"
        return line, "undefined", f"{claim}, but the specification says {truth}\n  {example}"

    for statement, stated in masks.items():
        if (stated & ~actual).any():
            truth = f"only if {overload.undefined}" if overload.undefined else "that it is always defined"
            return fault(statement.line, spell(statement.condition), truth, stated & ~actual, "defined")
    missing = actual & ~np.any(list(masks.values()), axis=0)
    if is_whole and missing.any():
        said = " or ".join(spell(statement.condition) for statement in masks)
        return fault(next(iter(masks)).line, said, f"if {overload.undefined}", missing, "undefined too")
    return None
