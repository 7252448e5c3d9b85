"""What the table knows about a built-in."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from refgen.glsl.catalog.types import Type
from refgen.glsl.catalog.versions import VERSIONS, ShadingLanguage


@dataclass(frozen=True, slots=True)
class Support:
    """When one language has something."""

    added: str | None = None  # the first version that needs no extension
    removed: str | None = None  # the first version that lacks it again (in GLSL: outside compatibility)
    extensions: tuple[str, ...] = ()  # any one of them provides it
    extension_since: str | None = None  # the first version in which one of them does

    def in_version(self, version: str) -> bool:
        """Whether the core of `version` has it."""
        return self.added is not None and self.added <= version and not self.gone_in(version)

    def by_extension_in(self, version: str) -> bool:
        """Whether an extension provides it in `version`."""
        since = self.extension_since
        return since is not None and since <= version and not self.gone_in(version)

    def gone_in(self, version: str) -> bool:
        return self.removed is not None and self.removed <= version


Supports = Mapping[ShadingLanguage, Support]


def union(supports: Iterable[Support]) -> Support:
    """When any of several things is there. Only the extensions that bring that forward are kept."""
    present = [support for support in supports if support.added or support.extensions]
    added = min((support.added for support in present if support.added), default=None)
    removals = [support.removed for support in present if support.removed]
    early = [s for s in present if s.extension_since and (added is None or s.extension_since < added)]
    return Support(
        added,
        max(removals) if removals and len(removals) == len(present) else None,
        tuple(dict.fromkeys(name for support in early for name in support.extensions)),
        min((support.extension_since for support in early if support.extension_since), default=None),
    )


def union_by_language(supports: Iterable[Supports]) -> Supports:
    listed = list(supports)
    return {language: union(support[language] for support in listed) for language in VERSIONS}


NOWHERE: Supports = {language: Support() for language in VERSIONS}


@dataclass(frozen=True, slots=True)
class Accuracy:
    """The error that the specification allows a result. All zeros: exact or correctly rounded."""

    ulps: float = 0
    absolute: float = 0
    stated: bool = True  # false where the specification sets no bound, or derives it from a formula
    inherited: bool = False  # the bound is that of the formula which defines the function
    ulps_per_unit: float = 0  # further ULPs for each unit of the first argument's magnitude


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
    support: Supports
    stages: tuple[str, ...]
    # A GLSL condition on the parameters, each vector standing for one of its components: "x < 0.0".
    undefined: str | None
    accuracy: Accuracy
    # Filled where the stages differ, as for `barrier`; `support` is then their union.
    stage_support: Mapping[str, Supports] = field(default_factory=dict)
    generic: str = ""  # as the table writes it: "genFType abs(genFType x)"

    def support_in(self, stage: str) -> Supports:
        return self.stage_support.get(stage, self.support) if stage in self.stages else NOWHERE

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
    support: Supports
    stages: tuple[str, ...]
    value: tuple[int, ...] = ()  # of a limit: the least that desktop GLSL guarantees, else ESSL
    essl_value: tuple[int, ...] = ()  # where ESSL guarantees another
    patch: bool = False

    def support_in(self, stage: str) -> Supports:
        return self.support if stage in self.stages else NOWHERE

    def __str__(self) -> str:
        element, bracket, size = str(self.type).partition("[")
        return f"{'patch ' if self.patch else ''}{self.storage} {element} {self.name}{bracket}{size}"


@dataclass(frozen=True, slots=True, eq=False)
class Builtin:
    name: str
    kind: Literal["function", "variable", "constant"]
    overloads: tuple[Overload, ...]
    declarations: tuple[Declaration, ...]
    # These two are the union over the overloads or declarations, less what extensions add to a core name.
    support: Supports
    stages: tuple[str, ...]
    replacement: str | None  # what to write in place of a legacy name
    equivalents: Mapping[str, tuple[str, ...]]  # its names in "HLSL", "WGSL" and "Metal"
    opengl_only: bool = False  # Vulkan lacks it

    @property
    def forms(self) -> tuple[Overload | Declaration, ...]:
        return self.overloads or self.declarations


@dataclass(frozen=True, slots=True)
class Extension:
    name: str
    since: Mapping[ShadingLanguage, str]  # the first version of each language that takes it
    enables: tuple[str, ...]
