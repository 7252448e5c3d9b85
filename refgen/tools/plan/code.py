"""A plan as GLSL: its defines, the loops that use them, and a shader with them filled in."""

import re

from refgen.glsl.errors import GlslError
from refgen.tools.plan.sizes import Plan

MARKER = "// refgen:plan"

_LINE_START = r"(?<![^\r\n])"
_LINE_END = r"\r\n?|\n"


def defines(plan: Plan) -> dict[str, int]:
    return {
        f"{field.upper()}_{name}": value
        for field in ("local_size", "repeat", "repeat_offset")
        for name, value in zip("XYZ", plan.per_axis(field), strict=True)
    }


def skeleton(plan: Plan) -> str:
    """The layout and the loops that carry out a plan, in terms of its defines."""
    repeated = [name for name, axis in zip("xyz", plan, strict=True) if axis.repeat > 1]
    body = ["uvec3 cell = gl_GlobalInvocationID;"]
    body += [f"cell.{name} += {name} * uint(REPEAT_OFFSET_{name.upper()});" for name in repeated]
    work = "// Process the cell here."
    if any(axis.reach > axis.cells for axis in plan):
        size = ", ".join(f"{axis.cells}u" for axis in plan)
        body += _block(f"if (all(lessThan(cell, uvec3({size}))))", [work])
    else:
        body.append(work)
    for name in repeated:
        body = _block(f"for (uint {name} = 0u; {name} < uint(REPEAT_{name.upper()}); {name}++)", body)
    sizes = ", ".join(f"local_size_{name} = LOCAL_SIZE_{name.upper()}" for name in "xyz")
    return "\n".join([f"layout({sizes}) in;", "", *_block("void main()", body), ""])


def _block(head: str, body: list[str]) -> list[str]:
    return [f"{head} {{", *(f"    {line}" for line in body), "}"]


def insert_defines(source: str, plan: Plan) -> str:
    """`source` with the plan's defines in place of its marker line, and all else as it was."""
    code = _blank_block_comments(source)
    markers = list(re.finditer(_LINE_START + r"([ \t]*)//[ \t]*refgen:plan[ \t]*(?![^\r\n])", code))
    if not markers:
        raise GlslError(f"no line holds just `{MARKER}`: put one after #version, above the #ifndef defaults")
    marker, *repeats = markers
    if repeats:
        message = f"`{MARKER}` is already on line {_line_at(source, marker.start())}: keep only one"
        raise GlslError(message, _line_at(source, repeats[0].start()))
    macros = defines(plan)
    directive = _LINE_START + r"[ \t]*#[ \t]*"
    if version := re.compile(directive + "version").search(code, marker.end()):
        raise GlslError(f"#version must come before `{MARKER}`", _line_at(source, version.start()))
    if early := re.search(rf"{directive}define[ \t]+({'|'.join(macros)})\b", code[: marker.start()]):
        message = f"{early[1]} is defined above `{MARKER}`: move the default below it"
        raise GlslError(message, _line_at(source, early.start()))
    line_end = found[0] if (found := re.search(_LINE_END, source)) else "\n"
    lines = line_end.join(f"{marker[1]}#define {name} {value}" for name, value in macros.items())
    return source[: marker.start()] + lines + source[marker.end() :]


def _blank_block_comments(source: str) -> str:
    """Defines inside a block comment would do nothing, so a marker there does not count."""
    comment = re.compile(r"//[^\r\n]*|(/\*.*?(?:\*/|\Z))", re.DOTALL)
    return comment.sub(lambda match: "*" * len(match[0]) if match[1] else match[0], source)


def _line_at(source: str, position: int) -> int:
    return len(re.findall(_LINE_END, source[:position])) + 1
