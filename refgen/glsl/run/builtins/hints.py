"""What a shader tells its compiler, which changes no value."""

from refgen.glsl.run.builtins.registry import CallContext, contextual, pure
from refgen.glsl.run.values import Array


@pure("expectEXT", "nonuniformEXT")
def unchanged(value: Array, *hints: Array) -> Array:
    return value


@contextual("assumeEXT", "debugPrintfEXT")
def no_result(call: CallContext, *arguments: Array) -> None:
    """The interpreter reports a false assumption, as it does any undefined input, and does the printing."""
