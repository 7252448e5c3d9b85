"""Makes calls on the driver that take the same arguments as `builtins.call`."""

from itertools import count

import numpy as np

from refgen.glsl.catalog.types import BOOL, DOUBLE, FLOAT, INT, UINT, ArrayOf
from refgen.glsl.run.builtins.resources import Image, Texture
from refgen.glsl.run.values import Memory, dtype_of
from tests.glsl.builtins.calling import result_types

SIDE = 16
LANES = SIDE * SIDE
EVERY_LANE = np.ones(LANES, bool)
STORED = {t.scalar: dtype_of((UINT if t == BOOL else t).scalar) for t in (FLOAT, DOUBLE, INT, UINT, BOOL)}

VERSION = "#version 460 compatibility\n#extension GL_ARB_shader_texture_lod : enable"
HEADS = {
    "compute": f"layout(local_size_x = {LANES}) in;\n#define LANE int(gl_LocalInvocationIndex)",
    "fragment": f"""#define P ivec2(gl_FragCoord.xy)
#define LANE (P.y / 2 * {SIDE // 2} + P.x / 2) * 4 + P.y % 2 * 2 + P.x % 2""",
}


def run_on_driver(driver, calls, stage="compute"):
    """The results of each (overload, args), from one shader. Memory and images are changed in place.

    An argument with one lane is written as a constant.
    """
    shader = Shader()
    places = [shader.add_call(overload, args) for overload, args in calls]
    buffers = {
        scalar: np.concatenate([np.zeros(0), *parts, np.zeros(1)], dtype=STORED[scalar], casting="unsafe")
        for scalar, parts in shader.parts.items()
    }
    resources = {**shader.resources, "buffers": dict(enumerate(buffers.values()))}
    if stage == "compute":
        driver.compute(shader.source(stage), **resources)
    else:
        driver.fragment(shader.source(stage), SIDE, SIDE, **resources)
    for cells, scalar, start in shader.memories:
        cells[:] = buffers[scalar][start : start + len(cells)]

    def read(type, start):
        words = buffers[type.scalar][start : start + LANES * int(np.prod(type.shape))]
        return words.reshape(*type.shape, LANES).astype(dtype_of(type.scalar))

    return [[read(*place) for place in results] for results in places]


class Shader:
    """Keeps each scalar type in a buffer of its own, so that no built-in helps to move the values."""

    def __init__(self):
        self.parts = {scalar: [] for scalar in STORED}
        self.resources = {"textures": {}, "images": {}, "counters": {}}
        self.declarations, self.statements, self.memories = [], [], []
        self.numbers = count()

    def source(self, stage):
        buffers = [
            f"layout(std430, binding = {binding}) buffer {scalar}Block {{ {scalar} {scalar}s[]; }};"
            for binding, scalar in enumerate(STORED)
        ]
        main = ["void main() {", "int lane = LANE;", *self.statements, "}"]
        return "\n".join([VERSION, HEADS[stage], *buffers, *self.declarations, *main])

    def add_call(self, overload, args):
        inputs = iter(args)
        types = result_types(overload)
        names = [f"result{next(self.numbers)}" for _ in types]
        outs = iter(names[1:])
        texts = [
            next(outs) if p.direction == "out" else self.argument(p.type, next(inputs))
            for p in overload.parameters
        ]
        results = [(type, name) for type, name in zip(types, names, strict=True) if type]
        self.statements += [f"{type} {name};" for type, name in results]
        self.statements.append(f"{names[0] + ' = ' if types[0] else ''}{overload.name}({', '.join(texts)});")
        return [(type, self.store(type, name)) for type, name in results]

    def argument(self, type, arg):
        if isinstance(arg, Texture):
            return self.opaque("textures", type, (str(type), arg))
        if isinstance(arg, Image):
            return self.opaque("images", type, (str(type), arg), f", {arg.format}")
        if isinstance(arg, Memory):
            if str(type) == "atomic_uint":
                return self.opaque("counters", type, arg.cells)
            start = self.allocate(type.scalar, arg.cells)
            self.memories.append((arg.cells, type.scalar, start))
            return f"{type.scalar}s[{start} + ints[{self.allocate('int', arg.index)} + lane]]"
        if isinstance(type, ArrayOf):
            return f"{type}({', '.join(self.argument(type.element, item) for item in arg)})"
        if arg.shape[-1] == 1:
            return f"{type}({', '.join(map(str, arg.ravel()))})"
        start = self.allocate(type.scalar, arg)
        return (
            f"{type}({', '.join(f'{type.scalar}s[{start + at} + lane]' for at in range(0, arg.size, LANES))})"
        )

    def opaque(self, kind, type, resource, layout=""):
        bound = self.resources[kind]
        if kind == "textures" and resource in bound.values():
            return f"{kind}{list(bound.values()).index(resource)}"
        name = f"{kind}{len(bound)}"
        self.declarations.append(f"layout(binding = {len(bound)}{layout}) uniform {type} {name};")
        bound[len(bound)] = resource
        return name

    def store(self, type, name):
        start = self.allocate(type.scalar, np.zeros((*type.shape, LANES)))
        for number, indices in enumerate(np.ndindex(type.shape)):
            component = name + "".join(f"[{index}]" for index in indices)
            self.statements.append(f"{type.scalar}s[{start + number * LANES} + lane] = {component};")
        return start

    def allocate(self, scalar, values):
        start = sum(map(len, self.parts[scalar]))
        self.parts[scalar].append(values.ravel())
        return start
