"""What the catalog knows about a built-in and about a stage."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from refgen.glsl.catalog.support import NOWHERE, Supports, is_core
from refgen.glsl.catalog.types import BOOL, Type


@dataclass(frozen=True, slots=True)
class Accuracy:
    """The error that the specification allows a result. All zeros: exact or correctly rounded."""

    ulps: float = 0
    absolute: float = 0
    stated: bool = True  # false where the specification sets no bound, or derives it from a formula
    inherited: bool = False  # the bound is that of the formula which defines the function
    ulps_per_unit: float = 0  # further ULPs for each unit of the first argument's magnitude


class Emulation(NamedTuple):
    """How the emulator treats the functions of a family."""

    modules: tuple[str, ...] = ()  # of refgen.glsl.run.builtins, which define them
    needs: str = ""  # what the emulator lacks for the others
    steps: int | None = None  # what a call counts for, if more than a plain call


@dataclass(frozen=True, slots=True)
class OverloadParameter:
    type: Type
    name: str
    direction: Literal["in", "out", "inout"] = "in"
    constant: bool = False  # the argument must be a constant expression


class GenericParameter(NamedTuple):
    qualifier: str  # `in`, `out`, `inout`, `const`, or empty
    type: str
    name: str

    def __str__(self) -> str:
        return " ".join(filter(None, self))


class GenericPrototype(NamedTuple):
    """A function as the catalog writes it, such as `genFType abs(genFType x)`."""

    returns: str
    name: str
    parameters: tuple[GenericParameter, ...]
    variadic: bool = False

    @property
    def call(self) -> str:
        """Its text without the return type."""
        return f"{self.name}({', '.join(map(str, self.parameters))}{', ...' * self.variadic})"

    def __str__(self) -> str:
        return f"{self.returns} {self.call}"


class Implementation(Protocol):
    """The GLSL of a function. Its members answer as those of `refgen.glsl.run.builtins` do."""

    @property
    def refusal(self) -> str | None: ...
    @property
    def is_pure(self) -> bool: ...
    @property
    def needs_shader(self) -> bool: ...
    def call(self, args: Sequence[Any], lanes: Any) -> tuple[Any, ...]: ...


@dataclass(frozen=True, slots=True, eq=False)
class Overload:
    """One concrete signature."""

    name: str
    returns: Type
    parameters: tuple[OverloadParameter, ...]
    support: Supports
    stages: tuple[str, ...]
    # A GLSL condition on the parameters, each vector standing for one of its components: "x < 0.0".
    undefined: str | None
    accuracy: Accuracy
    # Filled where the stages differ, as for `barrier`; `support` is then their union.
    stage_support: Mapping[str, Supports] = field(default_factory=dict)
    written: GenericPrototype | None = None  # its line of the catalog, if it has one
    family: str = ""  # these two are its built-in's
    traits: frozenset[str] = frozenset()
    addition: bool = False  # an extension adds it to a name that exists without that extension
    variadic: bool = False  # it takes any further arguments
    result_like: int | None = None  # the result has the type of the argument at this position
    implementation: Implementation | None = None  # of a function of the project's library
    emulation: Emulation = field(default_factory=Emulation)  # of its family
    needs: str = ""  # what the emulator lacks for this overload, whatever it has of the others

    @property
    def is_core(self) -> bool:
        return is_core(self.support)

    @property
    def prototype(self) -> GenericPrototype:
        """With generic types, if the catalog writes it with them."""
        return self.written or self._concrete()

    @property
    def generic(self) -> str:
        """The text of `prototype`."""
        return str(self.prototype)

    @property
    def parameter_types(self) -> tuple[Type, ...]:
        return tuple([parameter.type for parameter in self.parameters])

    def support_in(self, stage: str) -> Supports:
        return self.stage_support.get(stage, self.support) if stage in self.stages else NOWHERE

    def supports_in(self, stages: Sequence[str]) -> Iterable[Supports]:
        """Those that it has in some of its stages."""
        return map(self.support_in, stages) if self.stage_support else (self.support,)

    def _concrete(self) -> GenericPrototype:
        parameters = tuple(
            GenericParameter("" if each.direction == "in" else each.direction, str(each.type), each.name)
            for each in self.parameters
        )
        return GenericPrototype(str(self.returns), self.name, parameters, self.variadic)

    def __str__(self) -> str:
        return str(self._concrete())


@dataclass(frozen=True, slots=True, eq=False)
class Declaration:
    """A variable, constant or statement as some stages see it."""

    name: str
    type: Type
    storage: Literal["in", "out", "uniform", "const", "statement"]
    support: Supports
    stages: tuple[str, ...]
    value: tuple[int, ...] = ()  # of a limit: the least that desktop GLSL guarantees, else ESSL
    essl_value: tuple[int, ...] = ()  # where ESSL guarantees another
    patch: bool = False
    addition: bool = False  # as for an overload
    member_of: str = ""  # the array of blocks through which alone these stages reach it
    needs: str = ""  # what the emulator lacks for it

    @property
    def is_core(self) -> bool:
        return is_core(self.support)

    @property
    def initializer(self) -> str:
        """`value` as GLSL, or nothing."""
        values = ", ".join(str(bool(each)).lower() if self.type == BOOL else str(each) for each in self.value)
        return f"{self.type}({values})" if len(self.value) > 1 else values

    def support_in(self, stage: str) -> Supports:
        return self.support if stage in self.stages else NOWHERE

    def supports_in(self, stages: Sequence[str]) -> Iterable[Supports]:
        return (self.support,)

    def __str__(self) -> str:
        if self.storage == "statement":
            return self.name
        element, bracket, size = str(self.type).partition("[")
        return f"{'patch ' if self.patch else ''}{self.storage} {element} {self.name}{bracket}{size}"


Form = Overload | Declaration


class Counterpart(NamedTuple):
    """What another language has for a built-in."""

    language: str
    names: tuple[str, ...]
    difference: str = ""  # a sentence, where they behave otherwise


class Recognised(NamedTuple):
    """A name that the catalog knows only by its extension, such as a vendor's."""

    name: str
    extension: str
    successor: str | None  # the cross-vendor built-in that does its job


@dataclass(frozen=True, slots=True, eq=False)
class Builtin:
    name: str
    kind: Literal["function", "variable", "constant", "statement"]
    overloads: tuple[Overload, ...]
    declarations: tuple[Declaration, ...]
    # These two are the union over the overloads or declarations, less the additions.
    support: Supports
    stages: tuple[str, ...]
    replacement: str | None  # what to write in place of a legacy name
    equivalents: Mapping[str, tuple[str, ...]]  # its names in "HLSL", "WGSL" and "Metal"
    opengl_only: bool = False  # Vulkan lacks it
    family: str = ""
    traits: frozenset[str] = frozenset()
    in_vulkan_as: str = ""  # what Vulkan has in its place
    counterparts: tuple[Counterpart, ...] = ()  # `equivalents`, with CUDA and the differences
    vendor: str = ""  # the company whose extensions alone give it

    @property
    def is_core(self) -> bool:
        return is_core(self.support)

    @property
    def is_limit(self) -> bool:
        """Whether its value is only the least that a device may have."""
        return self.family == "limits"

    @property
    def forms(self) -> tuple[Form, ...]:
        return self.overloads or self.declarations


@dataclass(frozen=True, slots=True)
class Stage:
    name: str
    title: str
    support: Supports
    suffixes: tuple[str, ...]  # of its files, the usual one first
    groups: frozenset[str]  # it has the built-ins that are `in` any of these
    pragma: str = ""  # its name in `#pragma shader_stage(...)`, where that is not `name`
    needs_directive: bool = True  # a shader must enable the extension that gives the stage
