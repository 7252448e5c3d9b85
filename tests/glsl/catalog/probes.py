"""The catalog's claims, each as a small shader that must or must not compile."""

from dataclasses import dataclass

from refgen.glsl.catalog.availability import VULKAN
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import ArrayOf, Basic, Opaque, Struct
from tests.catalog import CATALOG
from tests.glsl.glslang import Shader

LAYOUTS = {
    "tess_control": "layout(vertices = 1) out;",
    "compute": "layout(local_size_x = 1) in;",
    "geometry": "layout(points) in; layout(points) out;",
}
# Some versions want these constant too.
SOMETIMES_CONSTANT = {
    ("textureGatherOffset", "offset"),
    ("subgroupBroadcast", "id"),
    ("subgroupQuadBroadcast", "id"),
}


@dataclass(frozen=True)
class Probe:
    form: object  # an Overload or a Declaration
    language: str
    version: str
    stage: str
    expected: bool
    extension: str = ""

    def __str__(self):
        claim = "has" if self.expected else "lacks"
        extension = f" + {self.extension}" if self.extension else ""
        return f"{self.language} {self.version} {self.stage}{extension} {claim} {self.form}"

    @property
    def shader(self):
        number = self.version.replace(".", "")
        lines = [f"#version {number}{' es' if self.language == 'essl' and number != '100' else ''}"]
        needed = [self.extension, *_needed_by_stage(self.stage, self.language, self.version)]
        lines += [f"#extension {name} : require" for name in needed if name not in ("", VULKAN)]
        precision = "highp " if self.language == "essl" else ""
        if precision:
            lines.append("precision highp float;")
        is_call = isinstance(self.form, Overload)
        declarations, statements = (
            _call(self.form, precision) if is_call else ([], _read(self.form, self.stage))
        )
        lines += [LAYOUTS.get(self.stage, ""), *declarations, "void main() {", *statements, "}\n"]
        return Shader("\n".join(lines), self.stage, self.extension == VULKAN)


def all_probes():
    for builtin in CATALOG.everything():
        for language in CATALOG.versions:
            for form in builtin.forms:
                yield from _version_probes(form, language)
            yield from _stage_probes(builtin, language)


def _version_probes(form, language):
    """Each version at which the form's support changes, and the one before it."""
    versions = CATALOG.versions[language]
    # One stage of each kind of support, by preference one that every version has.
    by_age = sorted(
        form.stages, key=lambda stage: CATALOG.stages[stage].support[language].added, reverse=True
    )
    for support, stage in {form.support_in(stage)[language]: stage for stage in by_age}.items():
        edges = set() if support.added and not support.removed else {versions[-1]}
        for edge in filter(None, (support.added, support.removed)):
            edges |= {edge, versions[max(versions.index(edge) - 1, 0)]}
        for version in sorted(edges):
            if CATALOG.stages[stage].support[language].in_version(version):
                yield Probe(form, language, version, stage, support.in_version(version))
        for name in support.extensions:
            first = max(
                CATALOG.extensions[name].since[language],
                CATALOG.stages[stage].support[language].extension_since or "",
            )
            needing = [
                v for v in versions if v >= first and support.by_extension_in(v) and not support.in_version(v)
            ]
            yield from (Probe(form, language, v, stage, True, name) for v in needing[:1] + needing[-1:])


def _stage_probes(builtin, language):
    """Every stage, in the last version that has the form. Overloads with the same stages share a probe."""
    for form in {(form.stages, form.support[language]): form for form in builtin.forms}.values():
        support = form.support[language]
        version = max(filter(support.in_version, CATALOG.versions[language]), default=None)
        if not version and not support.extensions:
            continue
        extension = "" if version else support.extensions[0]
        version = version or max(filter(support.by_extension_in, CATALOG.versions[language]))
        for stage in CATALOG.stages:
            if not CATALOG.stages[stage].support[language].in_version(version):
                continue
            here = form.support_in(stage)[language]
            if here.in_version(version) or extension in here.extensions:
                yield Probe(form, language, version, stage, True, extension)
            elif builtin.overloads or not any(stage in other.stages for other in builtin.forms):
                yield Probe(form, language, version, stage, False, extension)


def _needed_by_stage(stage, language, version):
    support = CATALOG.stages[stage].support[language]
    return () if support.in_version(version) else support.extensions[:1]


def _call(overload, precision):
    declarations, statements, arguments = [], [], []
    for index, parameter in enumerate(overload.parameters):
        name, type = f"a{index}", parameter.type
        if parameter.constant or (overload.name, parameter.name) in SOMETIMES_CONSTANT:
            name = _constant(type)
        elif isinstance(type, Opaque):
            declarations.append(f"{_layout(type)} uniform {precision}{type} {name};")
        elif parameter.direction == "inout":
            declarations.append(f"buffer Block {{ {type} {name}; }};")
        elif parameter.name == "interpolant":
            declarations.append(f"in {type} {name};")
        else:
            statements.append(f"{type} {name};")
        arguments.append(name)
    result = "" if isinstance(overload.returns, Opaque) else f"{overload.returns} result = "
    return declarations, [*statements, f"{result}{overload.name}({', '.join(arguments)});"]


def _constant(type):
    if isinstance(type, ArrayOf):
        return f"{type}({', '.join([_constant(type.element)] * type.length)})"
    return f"{type}(1)"


def _layout(type):
    if "image" in type.name:
        format = {"ii": "r32i", "ui": "r32ui"}.get(type.name[:2], "r32f")
        return f"layout({format})"
    if "subpass" in type.name:
        return "layout(input_attachment_index = 0)"
    return "layout(binding = 0)" if type.name == "atomic_uint" else ""


def _read(declaration, stage):
    """Read every scalar or vector in the variable, and write it if it is an output."""
    name = declaration.name
    if stage == "tess_control" and declaration.storage == "out" and "vertex" in CATALOG[name].stages:
        name = f"gl_out[gl_InvocationID].{name}"
    statements = []
    for index, (path, type) in enumerate(_leaves(name, declaration.type)):
        statements.append(f"{'const ' if declaration.storage == 'const' else ''}{type} r{index} = {path};")
        if declaration.storage == "out":
            statements.append(f"{path} = r{index};")
    return statements


def _leaves(path, type):
    match type:
        case Basic():
            yield path, type
        case ArrayOf(element):
            yield from _leaves(f"{path}[{'gl_InvocationID' if path == 'gl_out' else 0}]", element)
        case Struct(name, fields):
            # The other members of gl_PerVertex have versions of their own.
            for field, inner in fields[:1] if name == "gl_PerVertex" else fields:
                yield from _leaves(f"{path}.{field}", inner)
