"""The catalog's claims, each as a small shader that must or must not compile."""

import re
from dataclasses import dataclass, replace

from refgen.glsl.catalog.availability import VULKAN, Target, availability
from tests.catalog import CATALOG
from tests.glsl.catalog.probe_shaders import source_for
from tests.glsl.glslang import Shader

_CRASHES_IN_ESSL_1 = re.compile(r"\b(uint|uvec|mat\dx)")  # glslang 16 does, on these types that it lacks


@dataclass(frozen=True)
class Probe:
    form: object  # an Overload or a Declaration
    language: str
    version: str
    stage: str
    expected: bool
    extensions: tuple[str, ...] = ()

    def __str__(self):
        enabled = "".join(f" + {name}" for name in self.extensions)
        claim = "has" if self.expected else "lacks"
        return f"{self.language} {self.version} {self.stage}{enabled} {claim} {self.form}"

    @property
    def shader(self):
        return self.shader_for([self.form])

    def shader_for(self, forms):
        """One shader that uses several forms in this probe's setting."""
        source = source_for(forms, self.language, self.version, self.stage, self.enabled)
        return Shader(source, self.stage, self.for_vulkan)

    @property
    def enabled(self):
        """Its extensions, and any that its stage needs besides."""
        stage = _stage_in(self.stage, self.language, self.version)
        return (
            self.extensions if stage.is_met_by(set(self.extensions)) else self.extensions + stage.extensions
        )

    @property
    def for_vulkan(self):
        # glslang has mesh shaders only for SPIR-V.
        return any(
            "opengl" not in CATALOG.extensions[name].apis or name == "GL_EXT_mesh_shader"
            for name in self.enabled
        )


def all_probes():
    for builtin in CATALOG.everything():
        for language in CATALOG.versions:
            for form in builtin.forms:
                yield from _core_probes(form, language)
                yield from _route_probes(form, language, thorough=False)
            # The overloads that have the same support share the probes that only the support decides.
            for form in {(form.stages, form.support[language]): form for form in builtin.forms}.values():
                yield from _route_probes(form, language, thorough=True)
                yield from _stage_probes(builtin, form, language)


def _supports(form, language):
    """One stage for each kind of support, by preference one that every version has."""
    by_age = sorted(form.stages, key=lambda stage: CATALOG.stages[stage].support[language].added or "9")
    return {form.support_in(stage)[language]: stage for stage in reversed(by_age)}.items()


def _core_probes(form, language):
    """Each version at which the core gains or loses the form, and the one before it."""
    versions = CATALOG.versions[language]
    for support, stage in _supports(form, language):
        edges = {versions[-1]} if support.removed or (form.is_core and not support.added) else set()
        for edge in filter(None, (support.added, support.removed)):
            edges |= {edge, versions[max(versions.index(edge) - 1, 0)]}
        if language == "essl" and _CRASHES_IN_ESSL_1.search(str(form)):
            edges.discard("1.00")
        for version in sorted(edges):
            if _stage_in(stage, language, version).available == "yes":
                yield Probe(form, language, version, stage, support.in_version(version))


def _route_probes(form, language, thorough):
    """The first route in the last version that needs it.

    If `thorough`, every route, also in its first version, and also with each of its extensions left out.
    """
    for support, stage in _supports(form, language):
        routes = [route for route in support.routes if route.apis & {"opengl", "vulkan"}]
        for route in routes if thorough else routes[:1]:
            needing = [
                version
                for version in CATALOG.versions[language]
                if version >= route.since
                and not (support.in_version(version) or support.gone_in(version))
                and _stage_in(stage, language, version).available != "no"
            ]
            for version in {*needing[-1:], *needing[:thorough]}:
                yield Probe(form, language, version, stage, True, route.extensions)
        if thorough and routes and needing:
            for name in routes[-1].extensions:
                fewer = tuple(each for each in routes[-1].extensions if each != name)
                yield _judged(form, language, needing[-1], stage, fewer)


def _stage_probes(builtin, form, language):
    """Every stage, in the last version that has the form. An addition is tried only where stages differ."""
    support = form.support[language]
    versions = CATALOG.versions[language]
    version = max(filter(support.in_version, versions), default=None)
    routes = [route for route in support.routes if route.apis & {"opengl", "vulkan"}]
    if not (version or routes) or (form.addition and form.stages == builtin.stages):
        return
    extensions = () if version else routes[0].extensions
    version = version or max(filter(support.by_extension_in, versions))
    for stage in CATALOG.stages:
        if _stage_in(stage, language, version).available == "no":
            continue
        probe = _judged(form, language, version, stage, extensions)
        if probe.for_vulkan and not form.support["glsl"].in_vulkan:
            continue
        if probe.expected or builtin.overloads or not any(stage in other.stages for other in builtin.forms):
            yield probe


def _judged(form, language, version, stage, extensions):
    """The probe of a setting, with the answer that the catalog gives."""
    probe = Probe(form, language, version, stage, True, extensions)
    enabled = CATALOG.with_implied((*probe.enabled, *[VULKAN] * probe.for_vulkan))
    has = availability(Target(language, version), form.support_in(stage)).is_met_by(enabled)
    return replace(probe, expected=has)


def _stage_in(stage, language, version):
    return availability(Target(language, version), CATALOG.stages[stage].support)
