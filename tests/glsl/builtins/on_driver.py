"""Makes calls on llvmpipe or lavapipe that take the same arguments as `builtins.call`."""

from collections import defaultdict
from itertools import count

import numpy as np
import pytest

from refgen.glsl.catalog.availability import Available, availability_of
from refgen.glsl.catalog.types import BOOL, INT, UINT, ArrayOf, Basic
from refgen.glsl.run.builtins.resources import StorageImage, Texture
from refgen.glsl.run.values import Memory, dtype_of
from tests.catalog import CATALOG
from tests.glsl.builtins.calling import is_output, result_types
from tests.glsl.lavapipe import SETS, Lavapipe

SIDE = 16
LANES = SIDE * SIDE
EVERY_LANE = np.ones(LANES, bool)
VULKAN = CATALOG.target("vulkan")

HEADS = {
    "compute": f"layout(local_size_x = {LANES}) in;\n#define LANE int(gl_LocalInvocationIndex)",
    "fragment": f"""#define P ivec2(gl_FragCoord.xy)
#define LANE (P.y / 2 * {SIDE // 2} + P.x / 2) * 4 + P.y % 2 * 2 + P.x % 2""",
}
# With this, a compute shader has quads, and so derivatives.
QUADS = "#extension GL_NV_compute_shader_derivatives : require\nlayout(derivative_group_linearNV) in;"


def vulkan_has(overload):
    """It has no rectangle textures, though glslang takes their keywords."""
    is_rectangle = any("rectangle" in getattr(p.type, "flags", ()) for p in overload.parameters)
    return availability_of([overload], VULKAN).available != Available.NO and not is_rectangle


def in_batches(overloads, size=60):
    """Gives a test as many `overloads` at a time as a shader compiles quickly, with like types together."""
    overloads = sorted(
        overloads, key=lambda o: [p.type.scalar for p in o.parameters if isinstance(p.type, Basic)][:1]
    )
    batches = [overloads[start : start + size] for start in range(0, len(overloads), size)]
    return pytest.mark.parametrize("overloads", batches, ids=lambda batch: str(batch[0]))


def run_on_driver(driver, calls, stage="compute", active=None):
    """The results of each (overload, args), from one shader. Memory and images are changed in place.

    An argument with one lane is written as a constant.
    """
    shader = Shader(is_vulkan=isinstance(driver, Lavapipe))
    if active is not None:
        shader.statements.append(f"if (!{shader.argument(BOOL, active)}) return;")
    places = [shader.add_call(overload, args) for overload, args in calls]
    buffers = {
        scalar: np.concatenate(
            parts, dtype=dtype_of(UINT.scalar if scalar == "bool" else scalar), casting="unsafe"
        )
        for scalar, parts in shader.parts.items()
    }
    resources = {**shader.resources, "buffers": dict(enumerate(buffers.values()))}
    if stage == "compute" or shader.is_vulkan:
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

    def __init__(self, is_vulkan):
        self.is_vulkan = is_vulkan
        self.parts, self.resources = defaultdict(list), defaultdict(dict)
        self.declarations, self.statements, self.memories = [], [], []
        self.extensions = {"GL_EXT_shader_explicit_arithmetic_types"} if is_vulkan else set()
        self.loaded = {}
        self.numbers = count()

    def source(self, stage):
        head = ["#version 460 compatibility", HEADS[stage]]
        if self.is_vulkan:
            extensions = [f"#extension {name} : require" for name in sorted(self.extensions)]
            head = ["#version 460", *extensions, HEADS["compute"], QUADS * (stage == "fragment")]
        buffers = [
            f"layout(std430, binding = {binding}) buffer {scalar}Block {{ {scalar} {scalar}s[]; }};"
            for binding, scalar in enumerate(self.parts)
        ]
        main = ["void main() {", "int lane = LANE;", *self.statements, "}"]
        return "\n".join([*head, *buffers, *self.declarations, *main])

    def add_call(self, overload, args):
        if self.is_vulkan:
            self.extensions.update(availability_of([overload], VULKAN).extensions)
        inputs = iter(args)
        types = result_types(overload)
        names = [f"result{next(self.numbers)}" for _ in types]
        outs = iter(names[1:])
        texts = [
            next(outs) if is_output(overload, p) else self.argument(p.type, next(inputs))
            for p in overload.parameters
        ]
        results = [(type, name) for type, name in zip(types, names, strict=True) if type]
        self.statements += [f"{type} {name};" for type, name in results]
        self.statements.append(f"{names[0] + ' = ' if types[0] else ''}{overload.name}({', '.join(texts)});")
        return [(type, self.store(type, name)) for type, name in results]

    def argument(self, type, arg):
        if isinstance(arg, Texture):
            return self.opaque("textures", type, (str(type), arg))
        if isinstance(arg, StorageImage):
            return self.opaque("images", type, (str(type), arg), f", {arg.format}")
        if isinstance(arg, Memory):
            if str(type) == "atomic_uint":
                return self.opaque("counters", type, arg.cells)
            start = self.allocate(type.scalar, arg.cells)
            self.memories.append((arg.cells, type.scalar, start))
            return f"{type.scalar}s[{start} + {self.argument(INT, arg.index)}]"
        if isinstance(type, ArrayOf):
            return f"{type}({', '.join(self.argument(type.element, item) for item in arg)})"
        if arg.shape[-1] == 1:
            return f"{type}({', '.join(map(str, arg.ravel()))})"
        return f"{type}({', '.join(self.load(type.scalar, row) for row in arg.reshape(-1, LANES))})"

    def load(self, scalar, row):
        """Equal rows are loaded once, since memory accesses take most of the time to compile."""
        if (key := (scalar, row.tobytes())) not in self.loaded:
            name = self.loaded[key] = f"input{next(self.numbers)}"
            self.statements.append(f"{scalar} {name} = {scalar}s[{self.allocate(scalar, row)} + lane];")
        return self.loaded[key]

    def opaque(self, kind, type, resource, layout=""):
        bound = self.resources[kind]
        if kind == "textures" and resource in bound.values():
            return f"{kind}{list(bound.values()).index(resource)}"
        name = f"{kind}{len(bound)}"
        layout += f", set = {SETS[kind]}" if self.is_vulkan else ""
        self.declarations.append(f"layout(binding = {len(bound)}{layout}) uniform {type} {name};")
        bound[len(bound)] = resource
        return name

    def store(self, type, name):
        start = self.allocate(type.scalar, np.zeros((*type.shape, LANES), dtype_of(type.scalar)))
        for number, indices in enumerate(np.ndindex(type.shape)):
            component = name + "".join(f"[{index}]" for index in indices)
            self.statements.append(f"{type.scalar}s[{start + number * LANES} + lane] = {component};")
        return start

    def allocate(self, scalar, values):
        start = sum(map(len, self.parts[scalar]))
        self.parts[scalar].append(values.ravel())
        return start
