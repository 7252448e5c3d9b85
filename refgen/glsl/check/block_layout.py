"""Where the members of a buffer or a uniform block lie."""

from collections.abc import Sequence

from refgen.glsl import syntax
from refgen.glsl.catalog.types import Basic, Opaque, Type
from refgen.glsl.check.context import Context
from refgen.glsl.check.declarations import DeclaredMember
from refgen.glsl.check.layouts import Settings, read_layout
from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_RESOURCE_BYTES
from refgen.glsl.run.data import parts
from refgen.glsl.run.layout import Layout, Packing, block_layout, layout_of, round_up


def lay_out(
    node: syntax.InterfaceBlock,
    members: Sequence[DeclaredMember],
    storage: str,
    settings: Settings,
    context: Context,
) -> Layout | None:
    """None for a block that is not in memory, or that holds something with no known size."""
    owns = [
        read_layout(each.declaration.qualifiers, storage, context, settings, ["member"]) for each in members
    ]
    for each in members:
        require_storable(each.type, context, each.declarator.line)
    if storage not in ("buffer", "uniform") or not all(context.can_lay_out(each.type) for each in members):
        return None
    packing = _packing(storage, settings, context, node.line)
    placed: list[tuple[int, Layout]] = []
    end = 0
    for (_, declarator, type), own in zip(members, owns, strict=True):
        line, name, _, _ = declarator
        layout = layout_of(type, packing, row_major="row_major" in own)
        offset = round_up(end, layout.alignment)
        if "offset" in own:
            offset = own["offset"]
            if offset % layout.alignment:
                raise GlslError(f"the offset of {name} must be a multiple of {layout.alignment}", line)
            overlaps = any(
                start < offset + layout.size and offset < start + each.size for start, each in placed
            )
            if overlaps or (offset < end and not context.allows("offsets in any order")):
                raise GlslError(f"the offset of {name} lies within the members before it", line)
        if own.get("align", 1).bit_count() != 1:
            raise GlslError("align must be a power of two", line)
        placed.append((round_up(offset, own.get("align", 1)), layout))
        end = placed[-1][0] + layout.size
        if end + layout.stride * (layout.length is None) > MAX_RESOURCE_BYTES:
            limit = f"the limit of {MAX_RESOURCE_BYTES:,} bytes"
            context.refuse(f"{node.name} is larger than {limit}", line, LimitExceeded)
    return block_layout(placed)


def require_storable(type: Type, context: Context, line: int) -> None:
    """For a type that is to lie in a block or in shared memory."""
    for part in parts(type):
        if isinstance(part, Basic) and part.scalar.bits % 8:
            raise GlslError(
                f"{part} is smaller than a byte, so it cannot be in memory; store it packed", line
            )
        if isinstance(part, Basic) and part.is_long_vector:
            context.refuse(f"{part} is not emulated in memory", line)
        if isinstance(part, Opaque) and part.kind == "cooperative":
            context.reject(f"{part} cannot be in memory: load it from an array, and store it to one", line)


def _packing(storage: str, settings: Settings, context: Context, line: int) -> Packing:
    """Where the shader states none, it is Vulkan's default. For buffers that is llvmpipe's too."""
    is_uniform = storage == "uniform" and "push_constant" not in settings
    if "scalar" in settings:
        return "scalar"
    if "std430" in settings:
        if is_uniform and not (context.dialect and context.allows("std430 in a uniform block")):
            raise GlslError("std430 is for buffers: a uniform block takes std140", line)
        return "std430"
    return "std140" if is_uniform or "std140" in settings else "std430"
