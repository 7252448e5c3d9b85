"""What the table knows about a built-in."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from refgen.glsl.types import Type
from refgen.glsl.versions import ShadingLanguage


@dataclass(frozen=True, slots=True)
class Support:
    """When one language has something."""

    added: str | None = None  # the first version that needs no extension
    removed: str | None = None  # the first version that lacks it again (in GLSL: outside compatibility)
    extensions: tuple[str, ...] = ()  # any one of them provides it
    extension_since: str | None = None  # the first version in which one of them does

    def in_version(self, version: str) -> bool:
        """Whether the core of `version` has it."""
        return (
            self.added is not None
            and self.added <= version
            and not (self.removed and self.removed <= version)
        )


@dataclass(frozen=True, slots=True)
class Accuracy:
    """The error that the specification allows a result. All zeros: exact or correctly rounded."""

    ulps: float = 0
    absolute: float = 0
    stated: bool = True  # false where the specification sets no bound, or derives it from a formula


@dataclass(frozen=True, slots=True)
class Parameter:
    type: Type
    name: str
    direction: Literal["in", "out", "inout"] = "in"
    constant: bool = False  # the argument must be a constant expression


@dataclass(frozen=True, slots=True, eq=False)
class Overload:
    """One concrete signature."""

    name: str
    returns: Type
    parameters: tuple[Parameter, ...]
    support: Mapping[ShadingLanguage, Support]
    stages: tuple[str, ...]
    # A GLSL condition on the parameters, each vector standing for one of its components: "x < 0.0".
    undefined: str | None
    accuracy: Accuracy

    def __str__(self) -> str:
        parameters = (
            f"{'' if p.direction == 'in' else p.direction + ' '}{p.type} {p.name}" for p in self.parameters
        )
        return f"{self.returns} {self.name}({', '.join(parameters)})"


@dataclass(frozen=True, slots=True, eq=False)
class Declaration:
    """A variable or constant as some stages see it."""

    name: str
    type: Type
    storage: Literal["in", "out", "uniform", "const"]
    support: Mapping[ShadingLanguage, Support]
    stages: tuple[str, ...]
    value: tuple[int, ...] = ()  # of a limit: the least that desktop GLSL guarantees, else ESSL


@dataclass(frozen=True, slots=True, eq=False)
class Builtin:
    name: str
    kind: Literal["function", "variable", "constant"]
    overloads: tuple[Overload, ...]
    declarations: tuple[Declaration, ...]
    # These two are the union over the overloads or declarations.
    support: Mapping[ShadingLanguage, Support]
    stages: tuple[str, ...]
    replacement: str | None  # what to write in place of a legacy name
    equivalents: Mapping[str, tuple[str, ...]]  # its names in "HLSL", "WGSL" and "Metal"
