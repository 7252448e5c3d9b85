"""Sets a uniform or a counter from GLSL text."""

import re

from refgen.errors import RefgenError
from refgen.glsl.errors import GlslError
from refgen.glsl.evaluation import evaluate_any, one_lane
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.program import Item
from refgen.glsl.run.tree import Constant
from refgen.tools.run.slots import Note


def set_uniform(resources: Resources, name: str, expression: str, note: Note) -> Item:
    """`name` may go on to a part, as in `lights[1].power`, and may leave out a block's instance name."""
    item, part = _find(resources, name)
    type, data = resources.get(item.name)
    option = f"--uniform {name}={expression}"
    lanes = one_lane(lambda message: note(item.line, f"{option}: {message}"))
    try:
        if part:  # the assignment is checked and run as GLSL
            variables = {"uniform_": Constant(type, data)}
            part_type, _ = evaluate_any(f"uniform_{part}", variables)
            variables["given_"] = Constant(*evaluate_any(expression, lanes=lanes, expected=part_type))
            _, data = evaluate_any(f"uniform_{part} = given_, uniform_", variables, lanes=lanes)
        else:
            _, data = evaluate_any(expression, lanes=lanes, expected=type)
    except GlslError as error:
        message = error.message.replace("uniform_", item.name)
        raise GlslError(f"{option}: {message}", item.line) from None
    resources.set(item.name, data)
    return item


def _find(resources: Resources, name: str) -> tuple[Item, str]:
    settable = [item for item in resources.program.interface if item.kind in ("uniform", "counter")]
    for spellings in ([item.name for item in settable], [item.name.rpartition(".")[2] for item in settable]):
        found = [
            (item, name.removeprefix(spelling))
            for item, spelling in zip(settable, spellings, strict=True)
            if re.fullmatch(re.escape(spelling) + r"([.\[].*)?", name)
        ]
        if len(found) == 1:
            return found[0]
    choices = ", ".join(item.name for item in settable) or "it has none"
    raise RefgenError(f"--uniform {name} does not name one of the shader's uniforms: {choices}")
