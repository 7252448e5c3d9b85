"""A library's function, as the emulator calls it."""

from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.library import DRIVER_CHOICE, NEEDS_QUADS, NEEDS_SUBGROUPS
from refgen.glsl.catalog.types import Type
from refgen.glsl.emulator.function import Function
from refgen.glsl.emulator.neighbours import CHOICES, neighbours_of
from refgen.glsl.errors import NotEmulated
from refgen.glsl.library.checking import Checked, Code
from refgen.glsl.library.files import LINES_PER_FILE
from refgen.glsl.run import builtins, tree
from refgen.glsl.run.interpret.subgroup_inputs import SUBGROUP_INPUTS
from refgen.glsl.run.program import Program
from refgen.glsl.run.values import Lanes

# A function runs apart from its shader, so it knows its subgroup but not its workgroup.
_LANE_INPUTS = SUBGROUP_INPUTS.keys() - {"gl_NumSubgroups", "gl_SubgroupID"}
_SUBGROUP_LIMITS = frozenset({"at_most_64_lanes", "within_quad"})


def traits_of(called: Collection[Overload], variables: Set[str]) -> frozenset[str]:
    """Those that a function gets from the built-ins that it uses."""
    neighbours = neighbours_of(called, variables & _LANE_INPUTS)
    inner = frozenset(trait for overload in called for trait in overload.traits)
    own = {
        NEEDS_QUADS: neighbours.quad,
        NEEDS_SUBGROUPS: neighbours.subgroup,
        DRIVER_CHOICE: not CHOICES.isdisjoint(inner),
    }
    return (inner & _SUBGROUP_LIMITS).union(trait for trait, applies in own.items() if applies)


@dataclass(frozen=True, eq=False)
class LibraryFunction:
    """It is compiled when it is first called, from only the code that it uses."""

    name: str
    types: tuple[Type, ...]  # of its parameters
    code: Code
    catalog: Catalog
    short_names: Mapping[str, str]  # of the files

    def call(self, args: Sequence[Any], lanes: Lanes, **hooks: Any) -> tuple[Any, ...]:
        """`hooks` are the keywords of `Function.call`."""
        if lanes.stage != "fragment" and len(lanes.active) > 1 and self._takes_derivatives:
            raise NotEmulated(f"{self.function.name} takes derivatives, so it needs a fragment shader")
        return self._alone.call(args, lanes, place_of=self.place_of, **hooks)

    @cached_property
    def function(self) -> tree.UserFunction:
        overloads = (each for each in self._checked.functions.values() if each.name == self.name)
        return next(each for each in overloads if tuple(p.type for p in each.parameters) == self.types)

    @property
    def library(self) -> Program:
        return self._checked.program

    def place_of(self, line: int) -> str:
        number, own_line = divmod(line, LINES_PER_FILE)
        return f"{self.short_names[self.code.chunks[number].file]}:{own_line}"

    @cached_property
    def needs_shader(self) -> bool:
        return any(map(_need_of_shader, self._parts))

    @cached_property
    def _checked(self) -> Checked:
        return Checked(self.code, self.catalog)

    @cached_property
    def refusal(self) -> str | None:
        cause = next(filter(None, map(self._obstacle, self._parts)), None)
        return cause and f"{self.function.name} is not emulated: {cause}"

    @cached_property
    def is_pure(self) -> bool:
        return not self._inputs and all(map(builtins.is_pure, self._called))

    @cached_property
    def _called(self) -> set[Overload]:
        return {part.overload for part in self._parts if isinstance(part, tree.BuiltinCall)}

    @cached_property
    def _takes_derivatives(self) -> bool:
        return any(overload.family == "derivatives" for overload in self._called)

    @cached_property
    def _inputs(self) -> dict[str, tuple[tree.StoredVariable, int]]:
        """The subgroup variables that it reads."""
        names = {part.name for part in self._parts if isinstance(part, tree.StoredVariable)}
        return {name: self.library.builtin_variables[name] for name in names & _LANE_INPUTS}

    def _obstacle(self, part: object) -> str | None:
        match part:
            case tree.UserFunction(body=None):
                return f"{part.name} is declared but never defined"
            case tree.UserFunction():
                return self._checked.refusals.get(part.line // LINES_PER_FILE)
        return _need_of_shader(part)

    @cached_property
    def _alone(self) -> Function:
        used = {part for part in self._parts if isinstance(part, tree.StoredVariable)}
        body = tuple(each for variable, each in self._globals.items() if variable in used)
        program = replace(self.library, body=tree.Body(body), builtin_variables=self._inputs)
        return Function(self.function, program)

    @cached_property
    def _globals(self) -> dict[tree.StoredVariable, tree.Declare]:
        return {
            each.variable: each for each in self.library.body.statements if isinstance(each, tree.Declare)
        }

    @cached_property
    def _parts(self) -> list[object]:
        """Every node of the function, of those that it calls, and of the globals that they use."""
        found: list[object] = []
        pending: list[object] = [self.function]
        seen: set[object] = set()
        while pending:
            part = pending.pop()
            if isinstance(part, tree.UserFunction | tree.StoredVariable):
                if part in seen:
                    continue
                seen.add(part)
            found.append(part)
            pending += self._inside(part)
        return found

    def _inside(self, part: object) -> Iterator[object]:
        if isinstance(part, tree.UserFunction):
            yield part.body
        elif isinstance(part, tree.StoredVariable):
            yield self._globals.get(part)
        elif isinstance(part, tuple) and not isinstance(part, tree.Constant):
            yield from part


def _need_of_shader(part: object) -> str | None:
    match part:
        case tree.StoredVariable() if (
            part.storage not in ("private", "const") and part.name not in _LANE_INPUTS
        ):
            return f"it uses {part.name}, which only a whole shader has"
        case tree.Exit("discard" | "demote") | tree.Barrier():
            return "it acts on the whole shader"
    return None


class _Instrumented(NamedTuple):
    function: LibraryFunction
    hooks: Mapping[str, Any]

    @property
    def refusal(self) -> str | None:
        return self.function.refusal

    @property
    def is_pure(self) -> bool:
        return self.function.is_pure

    @property
    def needs_shader(self) -> bool:
        return self.function.needs_shader

    def call(self, args: Sequence[Any], lanes: Lanes) -> tuple[Any, ...]:
        return self.function.call(args, lanes, **self.hooks)


def instrumented(overload: Overload, **hooks: Any) -> Overload:
    """A library's overload whose body runs with these hooks of `Function.call`."""
    assert isinstance(overload.implementation, LibraryFunction)
    return replace(overload, implementation=_Instrumented(overload.implementation, hooks))
