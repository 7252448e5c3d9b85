"""What a project's own GLSL adds to a catalog. `refgen.glsl.library` reads it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from refgen.glsl.catalog.entries import Builtin, Overload
from refgen.glsl.catalog.support import union_by_language
from refgen.glsl.catalog.types import Struct

LIBRARY = "library"  # the trait and the family of a name that only the library has
# The traits that a library's overload gets from what it calls
NEEDS_QUADS, NEEDS_SUBGROUPS, DRIVER_CHOICE = "needs_quads", "needs_subgroups", "driver_choice"


@dataclass(frozen=True, eq=False)
class LibraryContents:
    functions: Mapping[str, tuple[Overload, ...]] = field(default_factory=dict)
    structs: Mapping[str, Struct] = field(default_factory=dict)
    # What the checker and the preprocessor start with, in their own terms
    constants: Mapping[str, Any] = field(default_factory=dict)
    macros: Mapping[str, Any] = field(default_factory=dict)
    files: tuple[str, ...] = ()
    variables: frozenset[str] = frozenset()  # such as uniforms
    # Takes a shader's tokens and some names, and gives the text to put before it and after it to define them
    code_around: Callable[[Sequence[Any], Iterable[str]], tuple[str, str]] = lambda shader, names: ("", "")
    scopes: Mapping[str, Any] = field(default_factory=dict)  # the catalogs of `Catalog.within`
    recipe: tuple[Callable[..., Any], tuple[Any, ...]] | None = None  # makes the catalog in another process

    def has_file(self, included: str) -> bool:
        """Whether the name in an `#include` can be that of one of its files."""
        tail = "/" + "/".join(part for part in included.split("/") if part not in ("", ".", ".."))
        return any(file.endswith(tail) for file in self.files)

    def declares(self, name: str) -> bool:
        return any(
            name in each
            for each in (self.functions, self.structs, self.constants, self.macros, self.variables)
        )

    def needs_shader(self, name: str) -> bool:
        """Whether a name of the library works only as part of a shader, as a uniform does."""
        bodies = (overload.implementation for overload in self.functions.get(name, ()))
        return name in self.variables or any(body.needs_shader for body in bodies if body)

    def builtin(self, name: str, overloaded: Builtin | None) -> Builtin:
        """The entry of one of its functions. It hides a built-in's overload with the same parameters."""
        own = self.functions[name]
        if not (overloaded and overloaded.overloads) or overloaded.vendor:  # a name such as min3 is free
            support = union_by_language(overload.support for overload in own)
            stages = tuple(dict.fromkeys(stage for overload in own for stage in overload.stages))
            traits = own[0].traits | {LIBRARY}
            return Builtin(
                name, "function", own, (), support, stages, None, {}, family=LIBRARY, traits=traits
            )
        taken = [overload.parameter_types for overload in own]
        kept = (overload for overload in overloaded.overloads if overload.parameter_types not in taken)
        return replace(overloaded, overloads=(*kept, *own))
