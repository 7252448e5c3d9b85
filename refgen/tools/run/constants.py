"""Checks the specialization constants that a user gives against those that the shader has."""

from collections.abc import Collection

from refgen.errors import RefgenError
from refgen.glsl.run.printing import literal
from refgen.glsl.run.program import Program
from refgen.tools.run.slots import Note


def review_constants(program: Program, given: Collection[int], note: Note) -> None:
    """Refuse an ID that the shader lacks, and tell of each constant that is left at its default."""
    known = [f"{each.id} ({each.name})" for each in program.specializations]
    for stray in sorted(set(given) - {each.id for each in program.specializations}):
        raise RefgenError(
            f"--constant {stray}: the shader has no such ID; it has {', '.join(known) or 'none'}"
        )
    for each in program.specializations:
        if not each.is_given:
            default = f"has its default value, {literal(each.type, each.value.data)}"
            note(
                each.line,
                f"the specialization constant {each.name} {default}: set it with --constant {each.id}=VALUE",
            )
