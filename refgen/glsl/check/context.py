"""What the checker knows at a point in the source."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.support import Supports
from refgen.glsl.catalog.types import Basic, Opaque, Struct, Type
from refgen.glsl.check.features import FeatureUse
from refgen.glsl.check.footprint import Footprint
from refgen.glsl.check.kinds import scalars_in
from refgen.glsl.check.reserved import is_always_reserved, is_reserved, reservations
from refgen.glsl.errors import GlslError, LimitExceeded, NotEmulated
from refgen.glsl.run import tree
from refgen.glsl.run.data import holds_matrix, parts, zeros
from refgen.glsl.run.interpret.shares import blank

if TYPE_CHECKING:
    from refgen.glsl.check.dialect import Dialect, Dialects
    from refgen.glsl.check.survey import Survey

# A list holds the overloads of a function, and a dict the elements of an array of blocks.
Symbol = tree.Access | tree.Constant | Struct | Opaque | list[tree.UserFunction] | dict[int, tree.Access]

_NAME_LENGTHS = (256, 1024)  # past each, a name is a feature
_WEBGL_PREFIXES = ("webgl_", "_webgl_")


class TakenLocations(NamedTuple):
    name: str
    locations: range
    components: range
    numbers: set[tuple[bool, int]]  # whether they are integers, and their bits
    qualifiers: set[str]  # of interpolation, and auxiliary ones


class Context:
    def __init__(self, catalog: Catalog, stage: str = "compute", dialect: Dialect | None = None) -> None:
        self.catalog = catalog
        self.stage = stage  # "" for any
        self.dialect = dialect  # None allows what any version, extension or stage has
        self.api: str | None = None  # which holds without a #version too
        self.dialects: Dialects | None = None  # where `#extension` lines change it
        self.survey: Survey | None = None  # the tolerant mode, in which no mistake stops the check
        self.scopes: list[dict[str, Symbol]] = [{}]
        self.precisions: list[dict[str, str]] = [{}]  # the default one of some types, in each scope
        self.hides_builtins = False  # a function hides all built-ins of its name
        self.allows_old_names = False  # such as `sample`, which only later versions reserve
        self.needs_constants = True  # where a built-in's parameter asks for one
        self.function: tree.UserFunction | None = None  # whose body is being checked
        self.functions: list[tree.UserFunction] = []
        self.global_calls: dict[tree.UserFunction, int] = {}
        self.jump_targets: list[str] = []  # "loop" and "switch", innermost last
        self.overloads_called: set[Overload] = set()
        # Each with the line of its first use
        self.builtin_variables: dict[str, tuple[tree.StoredVariable, int]] = {}
        # Images, built-in variables, and members of buffers
        self.written: set[tuple[tree.StoredVariable, int | None]] = set()
        # Images, each with a function and which argument of it
        self.passed: set[tuple[tree.StoredVariable, tree.UserFunction, int]] = set()
        # The variables that each function names. None stands for the initializers of globals.
        self.used: dict[tree.UserFunction | None, set[tree.StoredVariable]] = {}
        self.formats: dict[tree.StoredVariable, str] = {}  # of the images that have one
        self.parameter_limits: dict[tree.StoredVariable, frozenset[str]] = {}  # their memory qualifiers
        self.counter_offsets: dict[int, int] = {}  # where the next counter of each binding goes
        self.block_names: set[tuple[str, str]] = set()  # each after its storage
        self.referents: dict[Type, tree.Access] = {}  # the block that each type of reference points to
        self.slots: set[tuple[str, int]] = set()  # the locations of payloads and their like
        self.counts: dict[str, int] = {}  # of "inputs", "vertices" and "primitives", as the layouts say
        self.locations: dict[tuple[str, int], list[TakenLocations]] = {}  # by storage qualifier and index
        self.first_derivative = 0  # its line, in a stage that has derivatives only by extension
        self.constants: Mapping[int, str] = {}  # the values given for specialization constants
        self.specialized_arrays: set[Type] = set()  # whose lengths depend on those
        # Of the arrays that are sized by their use, by name: as this check finds them, or as an earlier did
        self.found_lengths: dict[str, int] = {}
        self.given_lengths: dict[str, int] = {}
        self.footprint = Footprint()
        self.refusal: GlslError | None = None  # the first reason that valid code cannot be run

    def reach(self, line: int) -> None:
        """Take up the extensions that are enabled at `line`."""
        if self.dialects:
            self.dialect = self.dialects.at(line)

    @contextmanager
    def scope(self) -> Iterator[None]:
        self.scopes.append({})
        self.precisions.append({})
        yield
        self.scopes.pop()
        self.precisions.pop()

    def find(self, name: str) -> Symbol | None:
        for scope in reversed(self.scopes):
            if name in scope:
                symbol: Symbol = scope[name]
                return symbol
        library = self.catalog.library
        return library.structs.get(name) or library.constants.get(name)

    def define(self, name: str, symbol: Symbol, line: int) -> None:
        if name in self.scopes[-1] and not self.survey:  # which may read a statement twice
            raise GlslError(f"{name} is already declared in this scope", line)
        self.require_free(name, line)
        self.scopes[-1][name] = symbol

    def require_free(self, name: str, line: int) -> None:
        for length in _NAME_LENGTHS:
            if len(name) > length:
                self.require(f"a name of over {length} characters", line)
        if name.startswith(_WEBGL_PREFIXES):
            self.require("a name that starts with webgl_ or _webgl_", line)
        if "__" in name:
            self.require("a name with two underscores in a row", line)
        self.note_name(name, line)
        if is_reserved(name, self.catalog, self.dialect) and (
            not self.allows_old_names or is_always_reserved(name, self.catalog)
        ):
            self.reject(f"{name} is a reserved word, so it cannot be a name", line)
        if name.startswith("gl_") and self.dialect and not self.enables("a name that starts with gl_ or GL_"):
            self.reject(f"{name} cannot be declared: names that start with gl_ are reserved", line)

    def note_name(self, name: str, line: int) -> None:
        """In a survey, note a name that some version reserves."""
        if self.survey and self.dialect and (reserved := reservations(name, self.catalog)):
            self.survey.uses.append((line, FeatureUse(name, (), self.dialect, reserved)))

    def define_variable(
        self, variable: tree.StoredVariable, line: int, qualifiers: frozenset[str] = frozenset()
    ) -> None:
        self.define(
            variable.name, tree.Access(variable.type, variable, variable.name, qualifiers=qualifiers), line
        )
        if not variable.layout:
            with self.for_running():
                self.reserve(variable.type, line, shared_by_all=variable.storage == "uniform")

    def initial_value(self, type: Type) -> tree.Expression:
        """Zeros, unless the shader is refused, which may be for their size."""
        if holds_matrix(type):
            return tree.Distributed(type, partial(blank, type))
        return tree.Placeholder(type) if self.refusal else tree.Constant(type, zeros(type))

    def reserve(self, type: Type, line: int, *, shared_by_all: bool = False) -> None:
        self.footprint.reserve(type, line, shared_by_all=shared_by_all)

    def allows(self, feature: str) -> bool:
        return not self.dialect or bool(self.survey) or self.dialect.has(self.catalog.features[feature])

    def enables(self, feature: str) -> bool:
        """As `allows`, for what a shader has only if it asks: a source with no #version lacks it."""
        return bool(self.dialect and self.dialect.has(self.catalog.features[feature]))

    def require(self, feature: str, line: int, what: str = "", *, only_with: Sequence[Supports] = ()) -> None:
        """Refuse a feature that the dialect lacks. A survey only notes the use."""
        if self.dialect:
            supports = [self.catalog.features[feature]]
            self._use(FeatureUse(what or feature, supports, self.dialect, only_with), line)

    def require_any(self, line: int, *features: str) -> None:
        if self.dialect:
            supports = [self.catalog.features[feature] for feature in features]
            self._use(FeatureUse(features[0], supports, self.dialect), line)

    def require_support(self, what: str, supports: Supports, line: int) -> None:
        if self.dialect:
            self._use(FeatureUse(what, [supports], self.dialect), line)

    def _use(self, use: FeatureUse, line: int) -> None:
        if self.survey:
            self.survey.uses.append((line, use))
        elif not use.is_available:
            raise GlslError(use.why_not(), line)

    def require_arithmetic(self, type: Type, line: int) -> None:
        """Refuse to compute with a type that the shader may only store."""
        for scalar in scalars_in(type) if self.dialect else ():
            if (feature := f"arithmetic on {scalar}") in self.catalog.features:
                self.require(feature, line)

    def can_lay_out(self, type: Type) -> bool:
        """Whether its size in memory is known. If not, the shader is refused or only surveyed."""
        return not self.survey and not any(
            isinstance(part, Opaque) or (isinstance(part, Basic) and part.is_long_vector)
            for part in parts(type)
        )

    def reject(self, message: str, line: int, kind: type[GlslError] = GlslError) -> None:
        """Raise an error, unless this is a survey."""
        if not self.survey:
            raise kind(message, line)
        self.survey.mistakes += 1

    def reject_size(self, message: str, size: tree.Expression | None, line: int) -> None:
        """A wrong size. With other values for the specialization constants, the shader may be valid."""
        if isinstance(size, tree.Constant) and size.is_specialized:
            self.refuse(f"{message}; it depends on a specialization constant", line, GlslError)
        else:
            self.reject(message, line)

    def reject_unless_linked(self, message: str, line: int) -> None:
        """Something is missing, which in OpenGL another shader of the stage may supply."""
        report = self.refuse if self.enables("linking several shaders of one stage") else self.reject
        report(message, line, GlslError)

    def refuse(self, message: str, line: int, kind: type[GlslError] = NotEmulated) -> None:
        """Note why a shader that compiles cannot be run. Checking goes on, since errors matter more.

        A plain GlslError says that no driver could run it as it stands, so that comes before other reasons.
        """
        if not self.refusal or (kind is GlslError and type(self.refusal) is not GlslError):
            self.refusal = kind(message, line)

    @contextmanager
    def for_running(self) -> Iterator[None]:
        """Around work that only running needs, whose refusals are noted in the same way."""
        try:
            yield
        except (NotEmulated, LimitExceeded) as refusal:
            self.refusal = self.refusal or refusal
