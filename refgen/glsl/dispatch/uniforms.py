"""Sets a uniform or a counter from GLSL text."""

import re

from refgen.errors import RefgenError
from refgen.glsl.dispatch.resources import Resources
from refgen.glsl.errors import GlslError
from refgen.glsl.evaluation import evaluate_any
from refgen.glsl.program import Item
from refgen.glsl.tree import Constant


def set_uniform(resources: Resources, name: str, expression: str) -> Item:
    """`name` may go on to a part, as in `lights[1].power`, and may leave out a block's instance name."""
    item, part = _find(resources, name)
    type, data = resources.get(item.name)
    try:
        if part:  # the assignment is checked and run as GLSL
            _, data = evaluate_any(
                f"uniform_{part} = ({expression}), uniform_", {"uniform_": Constant(type, data)}
            )
        else:
            _, data = evaluate_any(expression, expected=type)
    except GlslError as error:
        message = error.message.replace("uniform_", item.name)
        raise GlslError(f"--uniform {name}={expression}: {message}", item.line) from None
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
