"""The overloads that a formula speaks of."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from refgen.formulas.claims import Argument, Form, Formula, Unread
from refgen.formulas.sampling import stored_type
from refgen.formulas.sampling.dispatch import VARIABLES
from refgen.formulas.sampling.resources import texel_scalar
from refgen.glsl import table
from refgen.glsl import transitional as generics
from refgen.glsl.catalog.entries import Accuracy, Overload, Parameter
from refgen.glsl.catalog.types import DOUBLE, Basic, Type
from refgen.glsl.errors import GlslError
from refgen.glsl.run import builtins
from refgen.glsl.transitional import SCALARS, VECTOR_PREFIXES
from refgen.model import Page

ANY_TYPE = "T"
_GEN_SCALARS = {
    "genFType": "float",
    "genDType": "double",
    "genIType": "int",
    "genUType": "uint",
    "genBType": "bool",
}


@dataclass(frozen=True)
class Subject:
    """An overload, with a formula's names for its parameters. A variable is a function of the others."""

    overload: Overload
    names: tuple[str, ...]
    printed: Mapping[str, Type] = field(default_factory=dict)  # the type names of the formula's own signature

    @property
    def is_variable(self) -> bool:
        return self.overload.name in VARIABLES

    @property
    def basic_types(self) -> list[Basic]:
        types = [self.overload.returns, *(parameter.type for parameter in self.overload.parameters)]
        return [type for type in types[: 1 if self.is_variable else None] if isinstance(type, Basic)]

    @property
    def size(self) -> int:
        """The number of components in its vectors."""
        return max((type.shape[0] for type in self.basic_types if len(type.shape) == 1), default=1)

    def generic_types(self) -> dict[str, Type]:
        """What `T`, `genType` and the like stand for."""
        shape = (self.size,) if self.size > 1 else ()
        real = "double" if any(type.scalar == "double" for type in self.basic_types) else "float"
        types: dict[str, Type] = {
            name: Basic(SCALARS[scalar], shape) for name, scalar in _GEN_SCALARS.items()
        }
        types |= {f"{prefix}vec": Basic(scalar, shape) for scalar, prefix in VECTOR_PREFIXES.items()}
        types |= {"genType": Basic(SCALARS[real], shape), ANY_TYPE: self.overload.returns}
        if matrix := next((type for type in self.basic_types if len(type.shape) == 2), None):
            types |= {"mat": matrix, "dmat": Basic(DOUBLE.scalar, matrix.shape)}
        if self.overload.parameters and "sampler" in str(sampler := self.overload.parameters[0].type):
            types["gvec4"] = Basic(SCALARS[texel_scalar(sampler)], (4,))
        return types | dict(self.printed)


def subjects(page: Page, name: str, used: Sequence[str] = ()) -> list[Subject]:
    """The overloads that the page declares with all the parameters among `used`, simplest first."""
    builtin = table.lookup(name)
    assert builtin
    if name in VARIABLES:
        inputs = tuple(Parameter(type, variable) for variable, type in VARIABLES.items())
        overload = Overload(name, VARIABLES[name], inputs, builtin.support, builtin.stages, None, Accuracy())
        return [Subject(overload, tuple(VARIABLES))]
    if not builtin.overloads:
        raise Unread(f"the emulator has no samples of {name}")
    declared = dict(_declared(page, name))
    found = [
        Subject(overload, declared[types])
        for overload in builtin.overloads
        if (types := tuple(parameter.type for parameter in overload.parameters)) in declared
    ] or _as_in_table(builtin.overloads)
    wanted = {name for subject in found for name in subject.names}.intersection(used)
    return _simplest_first([subject for subject in found if wanted <= set(subject.names)] or found)


def spoken_of(formula: Formula, page: Page, name: str, used: Sequence[str]) -> list[Subject]:
    """Raises GlslError if the formula's signature fits no overload, and Unread if none can be run."""
    found = subjects(page, name, used if formula.signature is None else ())
    if formula.signature is not None:
        if found[0].is_variable:
            raise GlslError(f"{name} is a variable, not a function")
        builtin = table.lookup(name)
        assert builtin
        found = _fitting(found, formula) or _fitting(
            _simplest_first(_as_in_table(builtin.overloads)), formula
        )
        if not found:
            printed = ", ".join(f"{argument.type} {argument.name}".strip() for argument in formula.signature)
            raise GlslError(f"there is no {f'{formula.returns} {name}'.strip()}({printed})")
    refusals = [None if subject.is_variable else builtins.refusal(subject.overload) for subject in found]
    if all(refusals):
        raise Unread(refusals[0])
    return [subject for subject, refusal in zip(found, refusals, strict=True) if not refusal]


def _as_in_table(overloads: Sequence[Overload]) -> list[Subject]:
    return [Subject(overload, tuple(p.name for p in overload.parameters)) for overload in overloads]


def _simplest_first(found: list[Subject]) -> list[Subject]:
    def complexity(subject: Subject) -> tuple[int, bool]:
        types = subject.basic_types
        return sum(math.prod(type.shape) for type in types), any(type.scalar == "double" for type in types)

    return sorted(found, key=complexity)


def _declared(page: Page, name: str) -> Iterator[tuple[tuple[Type, ...], tuple[str, ...]]]:
    for prototype in page.prototypes:
        required = [parameter for parameter in prototype.parameters if not parameter.optional]
        for parameters in (required, prototype.parameters) if prototype.name == name else ():
            try:
                signatures = generics.expand([parameter.type for parameter in parameters])
            except GlslError:
                continue  # the checks of prototypes report it
            yield from ((types, tuple(parameter.name for parameter in parameters)) for types in signatures)


def _fitting(candidates: list[Subject], formula: Formula) -> list[Subject]:
    signature = formula.signature or ()
    printed = [formula.returns, *(argument.type for argument in signature)]
    choices = generics.bindings([type for type in dict.fromkeys(printed) if type not in ("", ANY_TYPE)])
    found = []
    for subject in candidates:
        parameters = subject.overload.parameters
        if len(parameters) != len(signature) or not _directions_fit(formula, signature, parameters):
            continue
        actual = [subject.overload.returns, *(parameter.type for parameter in parameters)]
        pairs = [
            (name, stored_type(type) if name in ("uint", ANY_TYPE) and str(type) == "atomic_uint" else type)
            for name, type in zip(printed, actual, strict=True)
            if name
        ]
        types = dict(pairs)
        if len(set(pairs)) == len(types) and any(choice.items() <= types.items() for choice in choices):
            found.append(
                replace(subject, names=tuple(argument.name for argument in signature), printed=types)
            )
    return found


def _directions_fit(formula: Formula, signature: Sequence[Argument], parameters: Sequence[Parameter]) -> bool:
    return formula.form is not Form.FUNCTION or all(
        argument.direction == parameter.direction or str(parameter.type) == "atomic_uint"
        for argument, parameter in zip(signature, parameters, strict=True)
    )
