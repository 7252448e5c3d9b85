"""What a shader tells its compiler, which changes no value."""

from refgen.glsl.run.builtins.registry import Call, contextual, pure
from refgen.glsl.run.values import Array


@pure("expectEXT", "nonuniformEXT")
def unchanged(value: Array, *hints: Array) -> Array:
    return value


@contextual("assumeEXT")
def assume(call: Call, condition: Array) -> None:
    """The catalog says that a false condition is undefined, and that is reported."""
