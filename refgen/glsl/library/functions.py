"""A library's function, as the emulator calls it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from refgen.glsl.emulator.function import Function
from refgen.glsl.run import builtins, tree
from refgen.glsl.run.program import Program
from refgen.glsl.run.values import Lanes


@dataclass(frozen=True)
class LibraryFunction:
    """It takes from the whole library only what it uses, so one function that cannot run stops no other."""

    function: tree.UserFunction
    library: Program
    refusals: Mapping[str, str]  # what the checker said of some functions, by name

    def call(self, args: Sequence[Any], lanes: Lanes) -> tuple[Any, ...]:
        return self._alone.call(args, lanes)

    @cached_property
    def refusal(self) -> str | None:
        cause = next(filter(None, map(self._obstacle, self._parts)), None)
        return cause and f"{self.function.name} is not emulated: {cause}"

    @cached_property
    def is_pure(self) -> bool:
        calls = (part for part in self._parts if isinstance(part, tree.BuiltinCall))
        return all(builtins.is_pure(call.overload) for call in calls)

    def _obstacle(self, part: object) -> str | None:
        match part:
            case tree.UserFunction(body=None):
                return f"{part.name} is declared but never defined"
            case tree.UserFunction():
                return self.refusals.get(part.name)
            case tree.StoredVariable() if part.storage not in ("private", "const"):
                return f"it uses {part.name}, which only a whole shader has"
            case tree.Exit("discard" | "demote") | tree.Barrier():
                return "it acts on the whole shader"
        return None

    @cached_property
    def _alone(self) -> Function:
        used = {part for part in self._parts if isinstance(part, tree.StoredVariable)}
        body = tuple(each for variable, each in self._globals.items() if variable in used)
        return Function(self.function, replace(self.library, body=tree.Body(body), builtin_variables={}))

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
