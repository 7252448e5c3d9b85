"""Runs a formula on the samples of each overload that it speaks of."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from refgen.formulas import rules
from refgen.formulas.claims import Form
from refgen.formulas.comparison import compare
from refgen.formulas.counterexample import counterexample
from refgen.formulas.errors import OtherOverload, Unread
from refgen.formulas.outcome import Outcome, invalid, most_telling, quoted
from refgen.formulas.parsing import Parsed
from refgen.formulas.running.overloads import Subject
from refgen.formulas.running.plan import TrialPlan, plan
from refgen.formulas.running.probe import Check
from refgen.formulas.running.stand_ins import arbitrary
from refgen.formulas.sampling import batches, within
from refgen.formulas.sampling.batch import Batch, BuiltinCaller
from refgen.formulas.topic import PageTopic
from refgen.glsl.catalog.types import Basic
from refgen.glsl.errors import GlslError, LimitExceeded, NotEmulated

SAMPLES = 10_000  # that must bear a formula out, for each overload
MAX_DRAWS = 64  # of about 12,000 samples each
FEW_SAMPLES = 64


@dataclass(frozen=True)
class Trial:
    parsed: Parsed
    topic: PageTopic
    driver: BuiltinCaller | None = None  # runs the built-ins, in place of the emulator
    scrambles: bool = False  # the variable that the formula is about is given arbitrary values
    with_halfway_cases: bool = False
    is_meant_to_fail: bool = False  # so a few samples are tried first, which usually settles it

    @cached_property
    def traits(self) -> frozenset[str]:
        """Those of all the built-ins that the formula names."""
        named = {self.parsed.formula.label, *self.parsed.names, *(call.name for call in self.parsed.calls)}
        catalog = self.topic.catalog
        return frozenset(trait for name in named if name in catalog for trait in catalog[name].traits)

    def across(self, subjects: list[Subject]) -> tuple[Outcome, list[Subject]]:
        """The outcome, and the overloads that were run.

        Those that take booleans in other places are of another kind, for which the formula may be invalid.
        """
        kinds: dict[tuple[bool, ...], list[Subject]] = {}
        for subject in subjects:
            types = subject.overload.parameter_types
            booleans = tuple(isinstance(type, Basic) and type.scalar.kind == "bool" for type in types)
            kinds.setdefault(booleans, []).append(subject)
        held: list[tuple[int, Subject]] = []
        misfits: list[Outcome] = []
        for kind in kinds.values():
            outcomes = self._outcomes(kind)
            for position, (subject, outcome) in enumerate(outcomes):
                if not outcome.rule:
                    held.append((outcome.samples, subject))
                elif (
                    outcome.rule is rules.INVALID
                    and not position
                    and all(other.rule is rules.INVALID for _, other in outcomes)
                ):
                    misfits.append(outcome)
                else:
                    return outcome, [subject]
        if not held and not misfits:
            raise Unread("it calls none of the overloads that the page declares")
        if not held:
            return misfits[0], []
        samples = min(count for count, _ in held)
        return Outcome(subjects[0].overload.name, samples=samples, overloads=len(held)), [s for _, s in held]

    def on(self, subject: Subject, *, every_size: bool = False) -> Outcome:
        """Raises OtherOverload, Unread, and the emulator's refusals."""
        outcomes = []
        try:
            planned = plan(
                self.parsed, subject, self.topic.glossary, with_halfway_cases=self.with_halfway_cases
            )
        except GlslError as error:
            return self._invalid(subject, error)
        for check in planned.readings:
            try:
                outcomes.append(self._sampled(planned, check, every_size=every_size))
            except GlslError as error:
                outcomes.append(self._invalid(subject, error))
            if not outcomes[-1].rule:
                return outcomes[-1]
        return most_telling(outcomes)

    def _outcomes(self, subjects: list[Subject]) -> Iterator[tuple[Subject, Outcome]]:
        is_first = True
        for subject in subjects:
            try:
                yield subject, self.on(subject, every_size=is_first)
                is_first = False
            except OtherOverload:
                continue

    def _invalid(self, subject: Subject, error: GlslError) -> Outcome:
        if isinstance(error, NotEmulated | LimitExceeded):
            raise error
        where = "" if subject.is_variable else f" for {subject.overload}"
        return invalid(self.parsed.formula, subject.overload.name, error, where)

    def _batches(self, subject: Subject, draw: int, *, every_size: bool) -> Iterator[Batch]:
        name = subject.overload.name
        for batch in batches(subject.overload, draw, every_size=every_size and draw == 0):
            if batch.subgroup_size > 64 and "at_most_64_lanes" in self.traits | subject.overload.traits:
                continue
            if self.scrambles:
                batch = batch.changed({name: arbitrary(batch.values[name], batch.active.cumsum())})
            elif self.driver:
                batch = replace(batch, driver=self.driver)
            if self.is_meant_to_fail:
                yield batch.take(batch.around(np.arange(len(batch)) < FEW_SAMPLES))
            yield batch

    def _sampled(self, planned: TrialPlan, check: Check, *, every_size: bool) -> Outcome:
        subject, formula = planned.binding.subject, self.parsed.formula
        overload = subject.overload
        by_component = not self.parsed.condition  # as the catalog's conditions are, and a page's may not be
        agreed = tried = 0
        for draw in range(MAX_DRAWS):
            for drawn in self._batches(subject, draw, every_size=every_size):
                batch, accepted = within(planned.prepared(drawn), planned.accepts, by_component=by_component)
                tried += len(drawn)
                if not len(batch):
                    continue
                comparison = compare(check, batch, accepted, overload.accuracy)
                agreed += comparison.agreed
                if comparison.wrong.any():
                    example, words = counterexample(planned.binding, self.parsed.names, batch, comparison)
                    reason = f"{quoted(formula)} {self._is_not(subject)}\n  {words}"
                    return Outcome(overload.name, rules.MISMATCH, reason, 0, tried, 1, example)
            if agreed >= SAMPLES:
                return Outcome(overload.name, samples=agreed)
            if agreed * MAX_DRAWS * 2 < SAMPLES * (draw + 1):
                break
        raise Unread(f"only {agreed:,} of {tried:,} samples of {overload} could be judged")

    def _is_not(self, subject: Subject) -> str:
        formula, name = self.parsed.formula, subject.overload.name
        call = name if subject.is_variable else f"{name}({', '.join(subject.names)})"
        if formula.form is Form.IDENTITY:
            return f"is not true of {name}"
        return f"is not {formula.target} in {call}" if formula.target in subject.names else f"is not {call}"
