"""Where each name can be used: from the table of built-ins, or else from the page's own tables."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from refgen.glsl.catalog.entries import Builtin
from refgen.glsl.catalog.support import Route, Support, Supports
from refgen.glsl.table import lookup
from refgen.glsl.transitional import VERSIONS, WEBGL, stage_support
from refgen.model import Cell, Language, Page, VersionTable
from refgen.render.memo import per_page

LANGUAGE_NAMES: dict[Language, str] = {"glsl": "GLSL", "essl": "ESSL", "gl": "OpenGL", "gles": "OpenGL ES"}
WEBGL_NAMES = {target: f"WebGL {target[-1]}" for target in WEBGL}
STAGE_NAMES = {
    "vertex": "vertex",
    "tess_control": "tessellation control",
    "tess_evaluation": "tessellation evaluation",
    "geometry": "geometry",
    "fragment": "fragment",
    "compute": "compute",
}
# The ESSL extensions that each WebGL version exposes, from Khronos's WebGL extension registry.
_WEBGL_EXTENSIONS = {
    "webgl1": {
        "GL_OES_standard_derivatives",
        "GL_EXT_shader_texture_lod",
        "GL_EXT_frag_depth",
        "GL_EXT_draw_buffers",
    },
    "webgl2": {"GL_OES_shader_multisample_interpolation", "GL_EXT_clip_cull_distance"},
}
_VERSION = re.compile(r"[0-9]\.[0-9]{1,2}")


class Span(NamedTuple):
    """When one language has something, out of all the versions that are known."""

    language: Language
    support: Support
    versions: tuple[str, ...]

    def core(self) -> list[str]:
        return [version for version in self.versions if self.support.in_version(version)]

    def by_extension(self) -> list[str]:
        support = self.support
        return [v for v in self.versions if support.by_extension_in(v) and not support.in_version(v)]


class Offer(NamedTuple):
    """Some stages, and the targets that have a name in them. A target is `glsl:3.30` or `webgl2`."""

    stages: tuple[str, ...]  # empty where the source does not say
    core: tuple[str, ...]
    by_extension: tuple[str, ...]


class Availability(NamedTuple):
    spans: tuple[Span, ...]
    stages: tuple[str, ...]
    parts: tuple[tuple[Span, ...], ...]  # the different spans of its overloads, stages or table rows
    offers: tuple[Offer, ...]
    opengl_only: bool = False


@per_page
def availabilities(page: Page) -> Mapping[str, Availability]:
    """By name. A name of which nothing is known has no spans."""
    tables = page.version_tables
    names = () if page.is_guide else (name.text for name in page.names)
    return {name: _from_table(b) if (b := lookup(name)) else _from_page(name, tables) for name in names}


@cache
def offer(spans: tuple[Span, ...], stages: tuple[str, ...]) -> Offer:
    core = [f"{span.language}:{version}" for span in spans for version in span.core()]
    extended = [f"{span.language}:{version}" for span in spans for version in span.by_extension()]
    extensions = {name for span in spans if span.language == "essl" for name in span.support.extensions}
    for target, version in WEBGL.items():
        if f"essl:{version}" in core:
            core.append(target)
        elif f"essl:{version}" in extended and extensions & _WEBGL_EXTENSIONS[target]:
            extended.append(target)
    return Offer(stages, tuple(core), tuple(extended))


def stage_offers() -> dict[str, Offer]:
    """The targets that have each stage."""
    return {stage: offer(_spans(stage_support(stage)), (stage,)) for stage in STAGE_NAMES}


def _spans(supports: Supports) -> tuple[Span, ...]:
    return tuple(Span(language, supports[language], versions) for language, versions in VERSIONS.items())


def _from_table(builtin: Builtin) -> Availability:
    # The overloads of one row of the table share their support, so most of them can be passed over.
    forms = {(id(form.support), form.stages): form for form in builtin.forms}.values()
    stages: dict[tuple[Span, ...], set[str]] = {}
    for form in forms:
        for stage in form.stages:
            stages.setdefault(_spans(form.support_in(stage)), set()).add(stage)
    return Availability(
        spans=_spans(builtin.support),
        stages=builtin.stages,
        parts=tuple(dict.fromkeys(_spans(form.support) for form in forms)),
        offers=tuple(offer(spans, tuple(sorted(within))) for spans, within in stages.items()),
        opengl_only=builtin.opengl_only,
    )


def _from_page(name: str, tables: Iterable[VersionTable]) -> Availability:
    rows: dict[Language, list[dict[str, Cell]]] = {}
    for table in tables:
        naming = [row for row in table.rows if name in re.findall(r"\w+", row.label)]
        for row in naming or table.rows:
            # A row of the wrong width is the checks' to report.
            cells = zip(table.columns, row.cells, strict=False)
            if versions := {column: cell for column, cell in cells if _VERSION.fullmatch(column)}:
                rows.setdefault(table.language, []).append(versions)
    spans = tuple(_span_of_rows(language, rows[language]) for language in LANGUAGE_NAMES if language in rows)
    parts = ((_span_of_rows(language, [row]),) for language in rows for row in rows[language])
    return Availability(spans, (), tuple(dict.fromkeys(parts)), (offer(spans, ()),))


def _span_of_rows(language: Language, rows: list[dict[str, Cell]]) -> Span:
    versions = sorted({version for row in rows for version in row})
    core = [version for version in versions if any(row.get(version) is Cell.YES for row in rows)]
    extended = [version for version in versions if any(row.get(version) is Cell.EXTENSION for row in rows)]
    later = [version for version in versions if version > max(core + extended, default=versions[-1])]
    support = Support(
        added=min(core, default=None),
        removed=min(later, default=None),
        routes=tuple(Route((), version) for version in extended[:1]),
    )
    return Span(language, support, tuple(versions))
