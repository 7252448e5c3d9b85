"""Runs a formula on the samples of each overload that it speaks of."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from refgen.formulas import rules
from refgen.formulas.claims import Form
from refgen.formulas.comparison import compare
from refgen.formulas.counterexample import counterexample, failing_sample, fault_text
from refgen.formulas.errors import OtherOverload, Unread
from refgen.formulas.outcome import Outcome, invalid, most_telling, quoted
from refgen.formulas.parsing import Parsed
from refgen.formulas.running.overloads import Subject
from refgen.formulas.running.plan import TrialPlan, passes_parameters, plan
from refgen.formulas.running.probe import Check
from refgen.formulas.running.stand_ins import arbitrary
from refgen.formulas.sampling import batches, within
from refgen.formulas.sampling.batch import Batch, BuiltinCaller
from refgen.formulas.topic import PageTopic
from refgen.glsl.catalog.types import Basic
from refgen.glsl.emulator.neighbours import Neighbours, neighbours_of, neighbours_of_names
from refgen.glsl.errors import GlslError, LimitExceeded, NotEmulated

SAMPLES = 10_000  # that must confirm a formula, for each overload
MAX_DRAWS = 64  # of about 12,000 samples each
FEW_SAMPLES = 64
_NO_RESULT = "inputs for which the result is undefined or not finite, such as "


@dataclass(frozen=True)
class Trial:
    parsed: Parsed
    topic: PageTopic
    driver: BuiltinCaller | None = None  # runs the built-ins, in place of the emulator
    scrambles: bool = False  # the variable that the formula is about is given arbitrary values
    with_halfway_cases: bool = False
    is_meant_to_fail: bool = False  # so a few samples are tried first, which usually settles it
    skips_faults: bool = False  # the claim is only about the results that a library function has

    @cached_property
    def _names(self) -> set[str]:
        return {*self.parsed.names, *(call.name for call in self.parsed.calls)}

    @cached_property
    def traits(self) -> frozenset[str]:
        """Those of all the built-ins that the formula names."""
        named = {self.parsed.formula.label, *self._names}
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
        held: list[tuple[Outcome, Subject]] = []
        misfits: list[Outcome] = []
        for kind in kinds.values():
            outcomes = self._outcomes(kind)
            for position, (subject, outcome) in enumerate(outcomes):
                if not outcome.rule:
                    held.append((outcome, subject))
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
        samples = min(outcome.samples for outcome, _ in held)
        left_out = next((outcome.left_out for outcome, _ in held if outcome.left_out), "")
        whole = Outcome(subjects[0].overload.name, samples=samples, overloads=len(held), left_out=left_out)
        return whole, [subject for _, subject in held]

    def on(self, subject: Subject, *, every_size: bool = False) -> Outcome:
        """Raises OtherOverload, Unread, and the emulator's refusals."""
        outcomes = []
        try:
            planned = plan(self.parsed, subject, self.topic, with_halfway_cases=self.with_halfway_cases)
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
        own, named = neighbours_of([subject.overload]), neighbours_of_names(self._names, subject.catalog)
        neighbours = Neighbours(own.quad or named.quad, own.subgroup or named.subgroup)
        for batch in batches(
            subject.overload, draw, every_size=every_size and draw == 0, neighbours=neighbours
        ):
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
        declared, names = planned.declared, self.parsed.names
        # The catalog's conditions are by component, and a page's may not be.
        by_component = not (self.parsed.condition or declared.conditions)
        # Where the samples are not the arguments, the page's conditions cannot tell which faults it allows.
        skips_faults = self.skips_faults or (
            declared.conditions and not passes_parameters(self.parsed, subject)
        )
        left_out = "inputs that the page declares undefined" if declared.conditions else ""
        agreed, tried, fault = 0, 0, ""
        for draw in range(MAX_DRAWS):
            for drawn in self._batches(subject, draw, every_size=every_size):
                batch, accepted = within(planned.prepared(drawn), planned.accepts, by_component=by_component)
                tried += len(drawn)
                if not len(batch):
                    continue
                comparison = compare(check, batch, accepted, overload)
                agreed += comparison.agreed
                if comparison.faulty.any() and not (skips_faults or fault):
                    fault = fault_text(planned.binding, names, batch, check, comparison.faulty)
                    if not declared.unread:
                        return self._fault(subject, fault, tried)
                if comparison.left_out.any() and not left_out.startswith(_NO_RESULT):
                    left_out = (
                        _NO_RESULT + failing_sample(planned.binding, names, batch, comparison.left_out)[2]
                    )
                if comparison.wrong.any():
                    example, words = counterexample(planned.binding, names, batch, comparison)
                    reason = f"{quoted(formula)} {self._is_not(subject)}\n  {words}"
                    return Outcome(overload.name, rules.MISMATCH, reason, 0, tried, 1, example)
            if agreed >= SAMPLES and fault:
                cause = f'{overload.name} faults, and refgen cannot read "undefined if {declared.unread}"'
                raise Unread(f"{cause}\n  {fault}")
            if agreed >= SAMPLES:
                return Outcome(overload.name, samples=agreed, left_out=left_out)
            if agreed * MAX_DRAWS * 2 < SAMPLES * (draw + 1):
                break
        raise Unread(f"only {agreed:,} of {tried:,} samples of {overload} could be judged")

    def _fault(self, subject: Subject, fault: str, tried: int) -> Outcome:
        name = subject.overload.name
        reason = (
            f"{name} is undefined for inputs where {quoted(self.parsed.formula)} is defined\n  {fault}"
            f'\n  fix the function, or say on the page "The result is undefined if ..."'
        )
        return Outcome(name, rules.LIBRARY_FAULT, reason, 0, tried, 1)

    def _is_not(self, subject: Subject) -> str:
        formula, name = self.parsed.formula, subject.overload.name
        call = name if subject.is_variable else f"{name}({', '.join(subject.names)})"
        if formula.form is Form.IDENTITY:
            return f"is not true of {name}"
        return f"is not {formula.target} in {call}" if formula.target in subject.names else f"is not {call}"
