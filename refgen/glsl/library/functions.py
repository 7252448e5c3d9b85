"""A library's function, as the emulator calls it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.library import DRIVER_CHOICE, NEEDS_QUADS, NEEDS_SUBGROUPS
from refgen.glsl.emulator.function import Function
from refgen.glsl.emulator.neighbours import CHOICES, neighbours_of
from refgen.glsl.errors import NotEmulated
from refgen.glsl.run import builtins, tree
from refgen.glsl.run.interpret.subgroup_inputs import SUBGROUP_INPUTS
from refgen.glsl.run.program import Program
from refgen.glsl.run.values import Lanes

# A function runs apart from its shader, so it knows its subgroup but not its workgroup.
_LANE_INPUTS = SUBGROUP_INPUTS.keys() - {"gl_NumSubgroups", "gl_SubgroupID"}
_SUBGROUP_LIMITS = frozenset({"at_most_64_lanes", "within_quad"})


@dataclass(frozen=True)
class LibraryFunction:
    """It takes from the whole library only what it uses, so one function that cannot run stops no other."""

    function: tree.UserFunction
    library: Program
    refusals: Mapping[str, str]  # what the checker said of some functions, by name
    place_of: Callable[[int], str]  # the file and line of a line of the whole library

    def call(self, args: Sequence[Any], lanes: Lanes, **hooks: Any) -> tuple[Any, ...]:
        """`hooks` are the keywords of `Function.call`."""
        if lanes.stage != "fragment" and len(lanes.active) > 1 and self._takes_derivatives:
            raise NotEmulated(f"{self.function.name} takes derivatives, so it needs a fragment shader")
        return self._alone.call(args, lanes, place_of=self.place_of, **hooks)

    @cached_property
    def traits(self) -> frozenset[str]:
        """Those that it gets from the built-ins that it uses."""
        neighbours = neighbours_of(self._called, self._inputs)
        inner = frozenset(trait for overload in self._called for trait in overload.traits)
        own = {
            NEEDS_QUADS: neighbours.quad,
            NEEDS_SUBGROUPS: neighbours.subgroup,
            DRIVER_CHOICE: not CHOICES.isdisjoint(inner),
        }
        return (inner & _SUBGROUP_LIMITS).union(trait for trait, applies in own.items() if applies)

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
                return self.refusals.get(part.name)
            case tree.StoredVariable() if (
                part.storage not in ("private", "const") and part.name not in _LANE_INPUTS
            ):
                return f"it uses {part.name}, which only a whole shader has"
            case tree.Exit("discard" | "demote") | tree.Barrier():
                return "it acts on the whole shader"
        return None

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


class _Instrumented(NamedTuple):
    function: LibraryFunction
    hooks: Mapping[str, Any]

    @property
    def refusal(self) -> str | None:
        return self.function.refusal

    @property
    def is_pure(self) -> bool:
        return self.function.is_pure

    def call(self, args: Sequence[Any], lanes: Lanes) -> tuple[Any, ...]:
        return self.function.call(args, lanes, **self.hooks)


def instrumented(overload: Overload, **hooks: Any) -> Overload:
    """A library's overload whose body runs with these hooks of `Function.call`."""
    assert isinstance(overload.implementation, LibraryFunction)
    return replace(overload, implementation=_Instrumented(overload.implementation, hooks))
