"""The overloads that a formula speaks of."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from refgen.formulas.claims import Argument, Form, Formula
from refgen.formulas.errors import Unread
from refgen.formulas.sampling.dispatch import is_dispatched, variable_as_function
from refgen.formulas.sampling.resources import is_counter, is_sampled, stored_type
from refgen.formulas.sampling.structs import members
from refgen.formulas.topic import PageTopic
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Overload, OverloadParameter
from refgen.glsl.catalog.types import FLOAT, UINT, VOID, Basic, Opaque, Scalar, Struct, Type
from refgen.glsl.errors import GlslError
from refgen.glsl.run import builtins

ANY_TYPE = "T"
_OF_ANY_FLOAT = frozenset({"genType", "mat"})  # pages use these for floats of every width
_PRODUCT_SHAPES = ((2, 2, 2), (2, 3, 4), (4, 2, 3))


@dataclass(frozen=True)
class Subject:
    """An overload, with a formula's names for its parameters. A variable is a function of the others."""

    catalog: Catalog
    overload: Overload
    names: tuple[str, ...]
    printed: Mapping[str, Type] = field(default_factory=dict)  # the type names of the formula's own signature

    @property
    def is_variable(self) -> bool:
        return is_dispatched(self.overload.name)

    @cached_property
    def basic_types(self) -> list[Basic]:
        types = [self.overload.returns, *self.overload.parameter_types]
        return [type for type in types[: 1 if self.is_variable else None] if isinstance(type, Basic)]

    @cached_property
    def size(self) -> int:
        """The number of components in its vectors."""
        return max((type.shape[0] for type in self.basic_types if len(type.shape) == 1), default=1)

    @cached_property
    def real(self) -> Scalar | None:
        """The widest of its floating-point scalars."""
        floats = (type.scalar for type in self.basic_types if type.scalar.kind == "float")
        return max(floats, key=lambda scalar: scalar.bits, default=None)

    def generic_types(self, used: Collection[str]) -> dict[str, Type]:
        """What `T`, `genType` and the like stand for, among the names that a formula uses."""
        known = self.catalog.types.generic_names
        types = {name: self._member(name) for name in used if name in known and not self._is_struct(name)}
        # Beside a name for another width, such as genDType, these mean 32 bits.
        named = (type for name, type in (types | dict(self.printed)).items() if name != ANY_TYPE)
        if self.real and all(getattr(type, "scalar", None) != self.real for type in named):
            for name in _OF_ANY_FLOAT.intersection(types):
                types[name] = Basic(self.real, getattr(types[name], "shape", ()))
        return {ANY_TYPE: self.overload.returns, **types, **self.printed}

    def _is_struct(self, name: str) -> bool:
        return isinstance(self.catalog.types.members(name)[0], Struct)

    def _member(self, generic: str) -> Type:
        """The type of a generic name that has this overload's size, shape or kind of texel."""
        first, *_ = members = self.catalog.types.members(generic)
        assert isinstance(first, Basic | Opaque)
        if isinstance(first, Basic) and all(
            getattr(each, "scalar", None) == first.scalar for each in members
        ):
            matrices = (type.shape for type in self.basic_types if len(type.shape) == 2)
            vector = (self.size,) if self.size > 1 else ()
            return first.shaped(*(next(matrices, first.shape) if len(first.shape) == 2 else vector))
        texels = {p.type.scalar for p in self.overload.parameters if isinstance(p.type, Opaque)}
        return next((each for each in members if getattr(each, "scalar", None) in texels), first)


def subjects(topic: PageTopic, name: str, used: Sequence[str] = ()) -> list[Subject]:
    """The overloads that the page declares with all the parameters among `used`, simplest first."""
    catalog = topic.catalog
    if is_dispatched(name):
        return _as_in_catalog([variable_as_function(name, catalog)], catalog)
    if not (overloads := catalog[name].overloads):
        raise Unread(f"the emulator has no samples of {name}")
    declared = dict(_declared(topic, name))
    found = [
        Subject(catalog, overload, declared[types])
        for overload in overloads
        if (types := overload.parameter_types) in declared
    ] or _without_additions(_as_in_catalog(overloads, catalog))
    wanted = {name for subject in found for name in subject.names}.intersection(used)
    return _simplest_first([subject for subject in found if wanted <= set(subject.names)] or found)


def spoken_of(formula: Formula, topic: PageTopic, name: str, used: Sequence[str]) -> list[Subject]:
    """Raises GlslError if the formula's signature fits no overload, and Unread if none can be run."""
    found = subjects(topic, name, used if formula.signature is None else ())
    if formula.signature is not None:
        if found[0].is_variable:
            raise GlslError(f"{name} is a variable, not a function")
        catalog = topic.catalog
        if not (found := _fitting(found, formula)):
            undeclared = _fitting(_as_in_catalog(catalog[name].overloads, catalog), formula)
            found = _simplest_first(_without_additions(undeclared))
        if not found:
            printed = ", ".join(f"{argument.type} {argument.name}".strip() for argument in formula.signature)
            raise GlslError(f"there is no {f'{formula.returns} {name}'.strip()}({printed})")
    found = [subject for subject in found if all(is_in(subject.overload) for is_in in formula.scope)]
    if not found:
        raise Unread("the page declares no overload of the kind that its sentence speaks of")
    if formula.form is not Form.IDENTITY:
        found = [each for subject in found for each in _with_plain_matrices(subject)]
    refusals = [None if subject.is_variable else refusal(subject.overload, structs=True) for subject in found]
    if all(refusals):
        raise Unread(refusals[0])
    return [subject for subject, refused in zip(found, refusals, strict=True) if not refused]


def _with_plain_matrices(subject: Subject) -> Iterator[Subject]:
    """No invocation holds a cooperative matrix, so a product is sampled on ordinary ones of some shapes."""
    overload = subject.overload
    if "multiplies_matrices" not in overload.traits or len(overload.parameters) != 3:
        yield subject
        return
    for rows, inner, columns in _PRODUCT_SHAPES:
        types = FLOAT.shaped(inner, rows), FLOAT.shaped(columns, inner), FLOAT.shaped(columns, rows)
        parameters = tuple(replace(p, type=type) for p, type in zip(overload.parameters, types, strict=True))
        yield replace(subject, overload=replace(overload, returns=types[2], parameters=parameters))


def _without_additions(found: list[Subject]) -> list[Subject]:
    """Those that no extension adds to the built-in, unless that leaves none."""
    return [subject for subject in found if not subject.overload.addition] or found


def one_of_each_kind(found: list[Subject]) -> list[Subject]:
    """The simplest that can be run for each scalar, which is enough for what is said of each component."""
    kinds: dict[object, Subject] = {}
    for subject in _without_additions(found):
        if subject.basic_types and (subject.is_variable or not refusal(subject.overload)):
            kinds.setdefault(
                (subject.overload.undefined, subject.names, subject.basic_types[0].scalar), subject
            )
    return list(kinds.values())


def refusal(overload: Overload, *, structs: bool = False) -> str | None:
    """Why an overload cannot be run on samples, if it cannot. Only formulas take a library's `structs`."""
    unsampled = None
    for type in [overload.returns] * (overload.returns != VOID) + [*overload.parameter_types]:
        if structs and overload.implementation and isinstance(type, Struct):
            has_samples = all(
                is_sampled(each) and not isinstance(each, Opaque) for _, each in members("", type)
            )
        else:
            has_samples = is_sampled(type)
        unsampled = unsampled or (None if has_samples else type)
    if overload.implementation and any(isinstance(type, Opaque) for type in overload.parameter_types[1:]):
        return "refgen has samples of a sampler or an image only as the first parameter"
    return builtins.refusal(overload) or (f"refgen has no samples of {unsampled}" if unsampled else None)


def _as_in_catalog(overloads: Sequence[Overload], catalog: Catalog) -> list[Subject]:
    return [Subject(catalog, overload, tuple(p.name for p in overload.parameters)) for overload in overloads]


def _simplest_first(found: list[Subject]) -> list[Subject]:
    def complexity(subject: Subject) -> tuple[int, bool]:
        types = subject.basic_types
        return sum(math.prod(type.shape) for type in types), any(type.scalar.bits != 32 for type in types)

    return sorted(found, key=complexity)


def _declared(topic: PageTopic, name: str) -> Iterator[tuple[tuple[Type, ...], tuple[str, ...]]]:
    for prototype in topic.page.prototypes:
        required = tuple(parameter for parameter in prototype.parameters if not parameter.optional)
        for parameters in dict.fromkeys((required, prototype.parameters)) if prototype.name == name else ():
            try:
                signatures = topic.catalog.types.expand([parameter.type for parameter in parameters])
            except GlslError:
                continue  # the checks of prototypes report it
            yield from ((types, tuple(parameter.name for parameter in parameters)) for types in signatures)


def _fitting(candidates: list[Subject], formula: Formula) -> list[Subject]:
    signature = formula.signature or ()
    printed = [formula.returns, *(argument.type for argument in signature)]
    generic = [type for type in dict.fromkeys(printed) if type not in ("", ANY_TYPE)]
    choices = candidates[0].catalog.types.bindings(generic)
    found = []
    for subject in candidates:
        parameters = subject.overload.parameters
        if len(parameters) != len(signature) or not _directions_fit(formula, signature, parameters):
            continue
        actual = [subject.overload.returns, *(parameter.type for parameter in parameters)]
        pairs = [
            (name, stored_type(type) if name in (str(UINT), ANY_TYPE) and is_counter(type) else type)
            for name, type in zip(printed, actual, strict=True)
            if name
        ]
        types = dict(pairs)
        if len(set(pairs)) == len(types) and any(choice.items() <= types.items() for choice in choices):
            names = tuple(argument.name for argument in signature)
            found.append(replace(subject, names=names, printed=types))
    return found


def _directions_fit(
    formula: Formula, signature: Sequence[Argument], parameters: Sequence[OverloadParameter]
) -> bool:
    return formula.form is not Form.FUNCTION or all(
        argument.direction == parameter.direction or is_counter(parameter.type)
        for argument, parameter in zip(signature, parameters, strict=True)
    )
