"""Arrays that are sized by their use, as in `float w[]; ... w[3] = 1.0;`.

A first check of the source finds the lengths, and a second declares the arrays with them.
"""

from refgen.glsl import syntax
from refgen.glsl.catalog.types import ArrayOf, Type
from refgen.glsl.check.context import Context
from refgen.glsl.check.kinds import holds_opaque
from refgen.glsl.errors import NotEmulated
from refgen.glsl.run import tree


def with_implied_length(type: Type, declarator: syntax.Declarator, context: Context) -> Type | None:
    """The type to declare a variable with, or None if this only repeats the length that it was given."""
    name, line = declarator.name, declarator.line
    if not isinstance(type, ArrayOf) or declarator.initializer or name.startswith("gl_"):
        return type
    if context.survey:
        if type.length is None:
            resources = ["an array of resources with no size"] if holds_opaque(type) else []
            context.require_any(line, "an array sized by its use", *resources)
        return type
    earlier = context.scopes[-1].get(name)
    if length := context.given_lengths.get(name):
        if earlier and type.length not in (None, length):
            raise NotEmulated(
                f"several arrays named {name} are sized by their use, which is not emulated", line
            )
        return None if earlier else ArrayOf(type.element, type.length or length)
    needed = context.found_lengths.get(name)
    if needed and isinstance(earlier, tree.Access) and earlier.type == ArrayOf(type.element, None):
        if type.length and type.length < needed:
            context.reject(f"{name} needs {needed} elements for the indices that it was used with", line)
        context.found_lengths[name] = type.length or needed
        del context.scopes[-1][name]
    elif type.length is None and (
        context.allows("an array sized by its use")
        or (holds_opaque(type) and context.allows("an array of resources with no size"))
    ):
        context.found_lengths.setdefault(name, 1)
    return type


def sized_part(type: Type, name: str, context: Context) -> Type:
    """What must have a size in a variable's declaration."""
    return type.element if isinstance(type, ArrayOf) and name in context.found_lengths else type
