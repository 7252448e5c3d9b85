"""GLSL that uses one overload, variable or statement of the catalog."""

from refgen.glsl.catalog.availability import VULKAN
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import ArrayOf, Basic, Opaque, Struct
from tests.catalog import CATALOG

LAYOUTS = {
    "tess_control": "layout(vertices = 1) out;",
    "compute": "layout(local_size_x = 1) in;",
    "tess_evaluation": "layout(triangles) in;",
    "geometry": "layout(points) in; layout(points, max_vertices = 1) out;",
    "task": "layout(local_size_x = 1) in;",
    "mesh": "layout(local_size_x = 1) in; layout(max_vertices = 3, max_primitives = 3) out;",
}
PRIMITIVES = {
    "gl_PrimitivePointIndicesEXT": "points",
    "gl_PrimitiveLineIndicesEXT": "lines",
    "gl_PrimitiveTriangleIndicesEXT": "triangles",
}
# Some versions want these constant too.
SOMETIMES_CONSTANT = {
    ("textureGatherOffset", "offset"),
    ("sparseTextureGatherOffsetARB", "offset"),
    ("subgroupBroadcast", "id"),
    ("subgroupQuadBroadcast", "id"),
}
# Parameters whose value is the location of a variable, and that variable's storage
LOCATIONS = {
    "payload": "rayPayloadEXT",
    "callable": "callableDataEXT",
    "attributeLocation": "hitObjectAttributeEXT",
}
MATRIX_USES = {"A": "gl_MatrixUseA", "B": "gl_MatrixUseB"}
FORMATS = {"float": "r32f", "int": "r32i", "uint": "r32ui", "int64_t": "r64i", "uint64_t": "r64ui"}


def source_for(forms, language, version, stage, extensions):
    """A shader that uses each of `forms`."""
    lines = [
        f"#version {version.replace('.', '')}{' es' if language == 'essl' and version != '1.00' else ''}"
    ]
    lines += [f"#extension {name} : require" for name in extensions if name != VULKAN]
    precision = "highp " if language == "essl" else ""
    if precision:
        lines.append("precision highp float;")
    outside, inside = {}, []  # forms that need the same global share it
    for form in forms:
        if isinstance(form, Overload):
            declarations, statements = _call(form, precision)
            outside |= dict.fromkeys(declarations)
        else:
            if form.name in PRIMITIVES:
                outside[f"layout({PRIMITIVES[form.name]}) out;"] = None
            statements = [f"{form.name};"] if form.storage == "statement" else _use(form, stage)
        inside.append(f"{{ {' '.join(statements)} }}")
    if stage == "mesh" and not any(form.name in PRIMITIVES for form in forms):
        outside["layout(triangles) out;"] = None
    return "\n".join([*lines, LAYOUTS.get(stage, ""), *outside, "void main() {", *inside, "}\n"])


def _call(overload, precision):
    declarations, statements, arguments = [], [], []
    is_atomic = overload.family == "atomic"
    for index, parameter in enumerate(overload.parameters):
        type = parameter.type
        name, kind = f"a{index}", type.kind if isinstance(type, Opaque) else None
        if parameter.name in LOCATIONS:
            declarations.append(f"layout(location = 0) {LOCATIONS[parameter.name]} float {parameter.name};")
            name = "0"
        elif parameter.constant or (overload.name, parameter.name) in SOMETIMES_CONSTANT:
            name = _constant(type, overload, parameter)
        elif kind in ("string", "any"):
            name = '"text"' if kind == "string" else "1.0"
        elif kind == "cooperative":
            use = MATRIX_USES.get(parameter.name, "gl_MatrixUseAccumulator")
            statements.append(f"coopmat<float, 3, 16, 16, {use}> {name};")
        elif kind and kind != "object":
            declarations.append(f"{_qualifiers(type, precision)} {type} {(name := f'the_{type}')};")
        elif parameter.name == "buf":
            declarations.append(f"buffer Floats {{ float {(name := 'floats')}[]; }};")
        elif is_atomic and index == 0:
            declarations.append(f"buffer Of_{type} {{ {type} {(name := f'memory_{type}')}; }};")
        elif parameter.name == "interpolant":
            declarations.append(f"in {type} {(name := f'input_{type}')};")
        else:
            statements.append(f"{type} {name};")
        arguments.append(name)
    result = "" if isinstance(overload.returns, Opaque) else f"{overload.returns} result = "
    return declarations, [*statements, f"{result}{overload.name}({', '.join(arguments)});"]


def _constant(type, overload, parameter):
    if isinstance(type, ArrayOf):
        return f"{type}({', '.join([_constant(type.element, overload, parameter)] * type.length)})"
    if parameter.name.startswith(
        ("storage", "sem")
    ):  # a barrier must order something, and an atomic need not
        is_barrier = overload.family == "barriers"
        return ("0x40" if parameter.name == "storage" else "0x8") if is_barrier else "0"
    return "3" if parameter.name == "execution" else f"{type}(1)"  # every stage can wait for its subgroup


def _qualifiers(type, precision):
    if type.kind == "attachment":
        return "layout(location = 0) tileImageEXT highp"
    layouts = {
        "image": FORMATS.get(type.scalar),
        "subpass": "input_attachment_index = 0",
        "counter": "binding = 0",
    }
    layout = f"layout({layouts[type.kind]}) " if type.kind in layouts else ""
    return f"{layout}uniform {precision}"


def _use(declaration, stage):
    """Read every scalar or vector in the variable, and write it if it is an output."""
    name = declaration.name
    if block := declaration.member_of:
        name = f"{block}[{_index(block)}].{name}"
    statements = []
    for index, (path, type) in enumerate(_leaves(name, declaration.type)):
        if stage == "mesh" and declaration.storage == "out":  # it may not be read
            statements.append(f"{type} r{index};")
        else:
            statements.append(
                f"{'const ' if declaration.storage == 'const' else ''}{type} r{index} = {path};"
            )
        if declaration.storage == "out":
            statements.append(f"{path} = r{index};")
    return statements


def _index(array):
    return "gl_InvocationID" if array == "gl_out" else 0


def _leaves(path, type):
    match type:
        case Basic():
            yield path, type
        case ArrayOf(element):
            yield from _leaves(f"{path}[{_index(path)}]", element)
        case Struct(_, fields):
            # Members that are built-ins themselves have probes, and versions, of their own.
            for field, inner in fields[:1] if fields[0][0] in CATALOG else fields:
                yield from _leaves(f"{path}.{field}", inner)
