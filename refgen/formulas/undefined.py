"""Compares what a page says is undefined with the catalog."""

from collections.abc import Iterator, Sequence

import numpy as np

from refgen.formulas import rules
from refgen.formulas.claims import UndefinedIf
from refgen.formulas.counterexample import inputs_text, simplest
from refgen.formulas.errors import MissingOperand, Unread
from refgen.formulas.notation.tokens import spell
from refgen.formulas.running.builtin import run_builtin
from refgen.formulas.running.overloads import Subject, one_of_each_kind, refusal, subjects
from refgen.formulas.running.plan import stated_condition
from refgen.formulas.running.probe import Probe
from refgen.formulas.sampling import batches
from refgen.formulas.sampling.batch import Batch, Grade
from refgen.formulas.topic import PageTopic
from refgen.glsl.check.undefined import undefined_mask
from refgen.glsl.errors import GlslError
from refgen.glsl.limits import room_to_nest
from refgen.glsl.run import builtins
from refgen.glsl.run.values import Mask
from refgen.model import Diagnostic


def undefined_faults(statements: Sequence[UndefinedIf], topic: PageTopic) -> Iterator[Diagnostic]:
    """A finding for each statement that is wrong or cannot be compared."""
    unread: dict[UndefinedIf, str] = {}
    compared: set[UndefinedIf] = set()
    for name in topic.names if any(statement.line for statement in statements) else ():
        # What is undefined in other functions depends on textures, memory or other lanes.
        overloads = topic.catalog[name].overloads
        if not any(builtins.is_pure(overload) and not refusal(overload) for overload in overloads):
            continue
        own = [statement for statement in statements if statement.label in ("", name)]
        for subject in one_of_each_kind(subjects(topic, name)):
            batch = next(batches(subject.overload, 0))
            masks: dict[UndefinedIf, Mask] = {}
            for statement in own:
                try:
                    if statement.condition:
                        masks[statement] = _stated(statement, subject, batch, topic)
                    elif statement.line:
                        raise Unread("its condition is in words")
                except MissingOperand as error:
                    said = statement.words or spell(statement.condition)
                    yield rules.INVALID.at(
                        statement.file, statement.line, f'in "undefined if {said}", {error}'
                    )
                except (Unread, GlslError) as cause:
                    unread.setdefault(statement, str(cause))
            compared |= masks.keys()
            if subject.overload.implementation:  # its author decides what a library function is defined for
                continue
            if masks and (fault := _fault(masks, subject, batch, is_whole=len(masks) == len(set(own)))):
                yield fault
                break
    for statement in unread.keys() - compared:
        said = statement.words or spell(statement.condition)
        message = f'"undefined if {said}" was not checked: {unread[statement]}'
        yield rules.UNREAD.at(statement.file, statement.line, message)


def _stated(statement: UndefinedIf, subject: Subject, batch: Batch, topic: PageTopic) -> Mask:
    with room_to_nest():
        return np.asarray(stated_condition(statement, subject, topic)(batch).any(axis=0))


def _fault(
    masks: dict[UndefinedIf, Mask], subject: Subject, batch: Batch, *, is_whole: bool
) -> Diagnostic | None:
    """`is_whole` means that every statement was read, so that the page can be said to leave something out."""
    overload = subject.overload
    arguments = [batch.values.get(parameter.name) for parameter in overload.parameters]
    actual = undefined_mask(overload, arguments, subject.catalog)
    inputs = {
        name: batch.values[parameter.name]
        for name, parameter in zip(subject.names, overload.parameters, strict=True)
        if parameter.direction != "out"
    }

    def fault(at: UndefinedIf, said: str, truth: str, lanes: Mask, outcome: str) -> Diagnostic:
        claim = f"the page says that {overload.name} is undefined if {said}"
        example = inputs_text(inputs, simplest(inputs.values(), lanes), subject.catalog)
        message = f"{claim}, but the specification says {truth}\n  for {example} the result is {outcome}"
        return rules.UNDEFINED.at(at.file, at.line, message)

    # Where the function divides by zero or overflows, a page may well call its result undefined.
    results = run_builtin(overload, batch, Probe(batch)).values()
    is_finite = np.all(
        [np.isfinite(each).reshape(-1, each.shape[-1]).all(axis=0) for each in results], axis=0
    )
    is_moderate = batch.grades != Grade.EXTREME  # elsewhere the condition itself may underflow
    for statement, stated in masks.items():
        if (defined := stated & ~actual & is_finite & is_moderate).any():
            truth = f"only if {overload.undefined}" if overload.undefined else "that it is always defined"
            return fault(statement, spell(statement.condition), truth, defined, "defined")
    missing = actual & ~np.any(list(masks.values()), axis=0)
    if is_whole and missing.any():
        said = " or ".join(spell(statement.condition) for statement in masks)
        return fault(next(iter(masks)), said, f"if {overload.undefined}", missing, "undefined too")
    return None
