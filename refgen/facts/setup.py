"""What it takes to use a page's names or an extension: lines to paste, commands, SPIR-V and a device."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from refgen.facts.devices import (
    DeviceNeed,
    Instruction,
    device_needs,
    instructions,
    needs_named,
    spirv_names,
    terms_of,
)
from refgen.facts.names import Facts, NameFacts
from refgen.facts.wording import directives
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import Available, Target, availability, supports_of
from refgen.glsl.catalog.entries import Builtin, Form
from refgen.glsl.catalog.library import LIBRARY
from refgen.glsl.catalog.support import NATIVE_APIS, OPENGL_API, VULKAN_API
from refgen.glsl.catalog.usage import OLDEST_TARGET_ENV, Citation
from refgen.model import Page

_DIRECTIVE = re.compile(r"^\s*#\s*extension\s+(\w+)", re.MULTILINE)
_USUAL_STAGE = "fragment"


class Listing(NamedTuple):
    """The first lines of a shader for one target."""

    target: str
    lines: tuple[str, ...]
    calls: tuple[str, ...] = ()  # what WebGL's JavaScript does before it compiles the shader


class Setup(NamedTuple):
    listings: dict[Listing, list[str]]  # each with the names that it is for
    commands: list[str]  # that compile for Vulkan, of which one will do
    remark: str  # on the commands
    instructions: dict[tuple[Instruction, ...], list[str]]
    device: dict[DeviceNeed, list[str]]
    citations: list[Citation]

    @property
    def is_empty(self) -> bool:
        return not any(self)

    def for_target(self, target: Target) -> "Setup":
        """Without what only other targets need."""
        listings = {
            each: names for each, names in self.listings.items() if each.target.startswith(str(target))
        }
        if target.api == VULKAN_API:
            return self._replace(listings=listings)
        return no_setup()._replace(listings=listings, citations=self.citations)


def no_setup() -> Setup:
    return Setup({}, [], "", {}, {}, [])


def page_setup(page: Page, facts: Facts) -> Setup:
    catalog, usage = facts.catalog, facts.catalog.usage
    known = [each for each in facts.of(page).values() if each.builtin and each.coverage.versions]
    example_stages = [word for example in page.examples for word in example.options[:1]]
    setup = no_setup()
    for_vulkan: dict[Listing, list[str]] = {}
    stages: list[str] = []
    enabled: set[str] = set()
    for name in known:
        assert name.builtin
        if LIBRARY in name.builtin.traits:  # the catalog's lines are for a built-in of that name
            continue
        builtin, forms = name.builtin, vulkan_forms(name, catalog)
        for listing in _other_listings(name, catalog):
            setup.listings.setdefault(listing, []).append(builtin.name)
        if forms:
            stage = _stage_to_show(forms[0], example_stages)
            extensions = usage.extensions(forms[0], stage)
            if all(map(usage.has_line_for, extensions)):  # or else its --target-env is not known
                stages.append(stage)
            enabled.update(extensions)
            where = f", in {catalog.stages[stage].title} shaders" if forms[0].addition else ""
            for_vulkan.setdefault(_vulkan_listing(extensions, catalog, where), []).append(builtin.name)
            if found := instructions(forms, catalog):
                setup.instructions.setdefault(found, []).append(builtin.name)
            for need in device_needs(forms, catalog):
                setup.device.setdefault(need, []).append(builtin.name)
        for citation in _citations(builtin, name.coverage.versions, catalog):
            if all(citation.url != each.url for each in setup.citations):
                setup.citations.append(citation)
    setup.listings.update(for_vulkan)  # last, beside its commands
    return _with_commands(setup, page, stages, enabled, catalog)


def extension_setup(
    extension: str, targets: Sequence[Target], names: Iterable[str], catalog: Catalog
) -> Setup:
    """For its simplest use. `targets` are those that take it, and `names` the built-ins that it adds to."""
    usage = catalog.usage
    setup = no_setup()._replace(citations=_texts([extension], catalog))
    if not (usage.has_line_for(extension) and any(target.api == VULKAN_API for target in targets)):
        return setup
    stage, enabled = _simplest_use(extension, names, catalog)
    setup.listings[_vulkan_listing(enabled, catalog, "")] = [extension]
    setup.commands.extend(commands(stage, usage.target_env(enabled), catalog))
    needs = [need for name in enabled for need in usage.needs_of("extensions", name)]
    return setup._replace(device={need: [extension] for need in needs_named(needs, catalog)})


def _simplest_use(extension: str, names: Iterable[str], catalog: Catalog) -> tuple[str, tuple[str, ...]]:
    """A stage, and the fewest extensions with which one of its functions or variables works there."""
    forms = [form for name in names if catalog[name].kind != "constant" for form in catalog[name].forms]
    uses = []
    for form in {(id(form.support), form.stages): form for form in forms}.values():
        stage = _stage_to_show(form, ())
        if extension in (enabled := catalog.usage.extensions(form, stage)):
            uses.append((stage, enabled))
    return min(uses, key=lambda use: len(use[1]), default=(_layout_stage(extension, catalog), (extension,)))


def _layout_stage(extension: str, catalog: Catalog) -> str:
    """A stage that takes the layouts of an extension which has no built-ins."""
    for word in catalog.words.layouts.values():
        if extension in word.support["glsl"].extensions and (stages := word.attributes.get("in")):
            return _USUAL_STAGE if _USUAL_STAGE in stages else stages[0]
    return _USUAL_STAGE


def vulkan_terms(name: NameFacts, catalog: Catalog) -> list[str]:
    """What a validation message may call a name, or what every use of it needs."""
    forms = vulkan_forms(name, catalog)
    needs = [need for need in device_needs(forms, catalog) if not need.when] if forms else []
    return [*spirv_names(forms, catalog), *terms_of(needs)]


def commands(stage: str, target_env: str, catalog: Catalog) -> list[str]:
    """Each compiler takes the stage from the file's suffix."""
    file = ".".join(["shader", *catalog.stages[stage].suffixes[:1]])
    return [
        f"glslang -V --target-env {target_env} {file} -o shader.spv",
        f"glslc --target-env={target_env} {file} -o shader.spv",
    ]


def version_line(target: Target) -> str:
    is_marked = target.language == "essl" and target.version != "1.00"
    return f"#version {target.version.replace('.', '')}{' es' if is_marked else ''}"


def _with_commands(setup: Setup, page: Page, stages: list[str], enabled: set[str], catalog: Catalog) -> Setup:
    """The commands serve the page's examples too. A guide has them only where the plain ones would fail."""
    own_env = catalog.usage.target_env(enabled)
    target_env, stage = own_env, next(iter(stages), "")
    for example in page.examples:
        needed = catalog.usage.target_env(_DIRECTIVE.findall(example.code))
        if needed > target_env:
            target_env = needed
            stage = stage or next((word for word in example.options if word in catalog.stages), _USUAL_STAGE)
    if not stages and not (page.is_guide and target_env != OLDEST_TARGET_ENV):
        return setup
    remark = (
        f"An example needs {target_env}. Without it, {own_env} will do."
        if stages and target_env != own_env
        else ""
    )
    return setup._replace(commands=commands(stage, target_env, catalog), remark=remark)


def vulkan_forms(name: NameFacts, catalog: Catalog) -> tuple[Form, ...]:
    """The forms that Vulkan has, the additions last. There are none in a reference for ESSL alone."""
    if not name.builtin or LIBRARY in name.builtin.traits or VULKAN_API not in name.coverage.targets:
        return ()
    return _forms_in(name.builtin, catalog.targets[VULKAN_API])


@lru_cache(maxsize=2048)  # the search index, the page and the export all ask
def _forms_in(builtin: Builtin, target: Target) -> tuple[Form, ...]:
    supports = {id(form.support): form.support for form in builtin.forms}  # many overloads share one
    had = {key for key, each in supports.items() if availability(target, each).available is not Available.NO}
    forms = [form for form in builtin.forms if id(form.support) in had]
    return tuple(sorted(forms, key=lambda form: form.addition))


def _stage_to_show(form: Form, example_stages: Sequence[str]) -> str:
    return next(stage for stage in (*example_stages, _USUAL_STAGE, *form.stages) if stage in form.stages)


def _vulkan_listing(extensions: tuple[str, ...], catalog: Catalog, where: str) -> Listing:
    vulkan = catalog.targets[VULKAN_API]
    return Listing(f"{vulkan}{where}", (version_line(vulkan), *directives(extensions)))


def _other_listings(name: NameFacts, catalog: Catalog) -> list[Listing]:
    """One for OpenGL if Vulkan's will not serve, and one for each WebGL that needs an extension."""
    assert name.builtin
    own = supports_of(form for form in name.builtin.forms if not form.addition)
    states = {}
    for key in name.coverage.targets:
        state = availability(catalog.targets[key], *own)
        if state.available is not Available.NO:
            states[catalog.targets[key]] = state
    listings = []
    if not any(target.api == VULKAN_API for target in states):
        opengl = [target for target in states if target.api == OPENGL_API]
        if oldest := min(opengl, key=lambda target: bool(states[target].extensions), default=None):
            listings.append(
                Listing(str(oldest), (version_line(oldest), *directives(states[oldest].extensions)))
            )
    for target, state in states.items():
        if target.api not in NATIVE_APIS and state.extensions:
            calls = [
                f'gl.getExtension("{catalog.extensions[each].webgl_name}");' for each in state.extensions
            ]
            lines = (version_line(target), *directives(state.extensions))
            listings.append(Listing(str(target), lines, tuple(calls)))
    return listings


def _citations(builtin: Builtin, languages: Collection[str], catalog: Catalog) -> list[Citation]:
    if section := catalog.usage.section_of(builtin):
        # The section is GLSL's if GLSL has the name, and a reference for ESSL alone does not cite that.
        return [section] if "glsl" in languages or not builtin.support["glsl"].added else []
    routes = [support.routes[0] for support in builtin.support.values() if support.routes]
    return _texts(routes[0].extensions if routes else (), catalog)


def _texts(extensions: Iterable[str], catalog: Catalog) -> list[Citation]:
    descriptions = catalog.usage.descriptions
    urls = {name: descriptions[name].url for name in extensions if name in descriptions}
    return [Citation(f"the text of {name}", url) for name, url in urls.items() if url]
