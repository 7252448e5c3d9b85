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
# What follows the keyword of a type with parameters
TYPE_ARGUMENTS = {
    **dict.fromkeys(("fcoopmatNV", "icoopmatNV", "ucoopmatNV"), "<32, 3, 16, 16>"),
    **dict.fromkeys(("coopvecNV", "tensorARM"), "<float, 1>"),
    **dict.fromkeys(("tensorLayoutNV", "tensorViewNV"), "<1>"),
}
# The functions that a built-in is given by name, by its parameter
_DECODER = "(const in Coded block, const in uint at[1], const in uint within[1])"
FUNCTIONS = {
    "combineOp": "float combineOp(const in float a, const in float b) { return a; }",
    "elemOp": "float elemOp(const in uint row, const in uint column, const in float a) { return a; }",
    "decodeFunc": f"float decodeFunc{_DECODER} {{ return 1.0; }}",
    "decodeVectorFunc": f"vec2 decodeVectorFunc{_DECODER} {{ return vec2(1.0); }}",
}
# Constant arguments that cannot be 1, by their parameter, or by their function too
CONSTANTS = {
    "dim": "0u",
    "transpose": "false",
    ("controlBarrierArrive", "sem"): "0x4",
    ("controlBarrierWait", "sem"): "0x2",
    ("coopVecOuterProductAccumulateNV", "matrixLayout"): "3",
}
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
            declarations, statements = _call(form, precision, extensions)
            outside |= dict.fromkeys(declarations)
        else:
            if form.name in PRIMITIVES:
                outside[f"layout({PRIMITIVES[form.name]}) out;"] = None
            statements = [f"{form.name};"] if form.storage == "statement" else _use(form, stage)
        inside.append(f"{{ {' '.join(statements)} }}")
    if stage == "mesh" and not any(form.name in PRIMITIVES for form in forms):
        outside["layout(triangles) out;"] = None
    return "\n".join([*lines, LAYOUTS.get(stage, ""), *outside, "void main() {", *inside, "}\n"])


def _call(overload, precision, extensions):
    declarations, statements, arguments = [], [], []
    is_atomic = overload.family == "atomic"
    for index, parameter in enumerate(overload.parameters):
        type = parameter.type
        name, kind = f"a{index}", type.kind if isinstance(type, Opaque) else None
        if parameter.name in LOCATIONS:
            storage = _storage(LOCATIONS[parameter.name], overload.support["glsl"].extensions)
            declarations.append(f"layout(location = 0) {storage} float {parameter.name};")
            name = "0"
        elif parameter.constant or (overload.name, parameter.name) in SOMETIMES_CONSTANT:
            name = _constant(type, overload, parameter)
        elif kind == "any" and parameter.direction == "out":
            statements.append(f"float {name};")
        elif kind in ("string", "any"):
            name = '"text"' if kind == "string" else "1.0"
        elif kind == "function":
            if "Coded" in FUNCTIONS[name := parameter.name]:
                declarations.append("layout(buffer_reference) buffer Coded { uint bits; };")
            declarations.append(FUNCTIONS[name])
        elif str(type) == "tensorARM":
            declarations.append(f"uniform {type}{TYPE_ARGUMENTS[str(type)]} {(name := 'tensor')};")
        elif str(type) in TYPE_ARGUMENTS:
            statements.append(f"{type}{TYPE_ARGUMENTS[str(type)]} {name};")
        elif kind == "cooperative":
            statements.append(f"{_matrix_type(overload, parameter, extensions)} {name};")
        elif kind and kind != "object":
            declarations.append(f"{_qualifiers(type, precision)} {type} {(name := f'the_{type}')};")
        elif parameter.name in ("buf", "matrix", "bias") and isinstance(type, ArrayOf):
            first = overload.parameters[0].type
            element = "uint" if first.kind == "cooperative" and first.scalar.is_integer else "float"
            declarations.append(f"buffer Of_{element}s {{ {element} {(name := f'{element}s')}[]; }};")
        elif is_atomic and index == 0:
            declarations.append(f"buffer Of_{type} {{ {type} {(name := f'memory_{type}')}; }};")
        elif parameter.name == "interpolant":
            explicit = "__explicitInterpAMD " * (overload.name == "interpolateAtVertexAMD")
            declarations.append(f"in {explicit}{type} {(name := f'input_{type}')};")
        elif isinstance(type, ArrayOf) and type.length is None:
            statements.append(f"uint {name}[1];" if parameter.name == "coords" else f"float {name}[16];")
        else:
            statements.append(f"{type} {name};")
        arguments.append(name)
    result = "" if isinstance(overload.returns, Opaque) else f"{overload.returns} result = "
    return declarations, [*statements, f"{result}{overload.name}({', '.join(arguments)});"]


def _storage(qualifier, extensions):
    """NVIDIA's extensions have qualifiers of their own."""
    own = "GL_NV_shader_invocation_reorder" if "hitObject" in qualifier else "GL_NV_ray_tracing"
    return qualifier.replace("EXT", "NV") if own in extensions else qualifier


def _matrix_type(overload, parameter, extensions):
    scalar, use = "float", MATRIX_USES.get(parameter.name, "gl_MatrixUseAccumulator")
    if parameter.name == "result" and "Transpose" in overload.name:
        use = "gl_MatrixUseB"
    if parameter.name == "result" and "saturated" in overload.name:
        scalar = "floate4m3_t" if "GL_EXT_float_e4m3" in extensions else "floate5m2_t"
    return f"coopmat<{scalar}, 3, 16, 16, {use}>"


def _constant(type, overload, parameter):
    if special := CONSTANTS.get((overload.name, parameter.name)) or CONSTANTS.get(parameter.name):
        return special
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
