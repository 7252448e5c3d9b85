"""What a target lacks of a shader's language: its #version, its extensions and its features."""

from collections.abc import Iterator
from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import Target, is_withdrawn
from refgen.glsl.catalog.support import NATIVE_APIS, OPENGL_API, VULKAN_API
from refgen.glsl.check.dialect import Dialect, vulkan_takes
from refgen.glsl.check.features import FeatureUse
from refgen.glsl.check.survey import Survey
from refgen.glsl.check.uses import Use
from refgen.glsl.check.verdict import Unavailable, unavailable
from refgen.glsl.syntax.preprocess import Preprocessed


class Note(NamedTuple):
    line: int
    name: str
    message: str


def judge_language(
    source: Preprocessed, survey: Survey, target: Target, catalog: Catalog
) -> tuple[list[Unavailable], list[Note]]:
    """A #version that the target takes decides what is valid, as in a compiler. Otherwise the target does."""
    features = [(line, use) for line, use in survey.uses if isinstance(use, FeatureUse)]
    errors = list(_required_extensions(source, target, catalog))
    notes = []
    judged = target
    stated, directive = source.target._replace(api=target.api), _directive(source.target)
    if not source.version_line:
        pass
    elif _refuses(target, stated, catalog):
        reason = f"{directive} is not in {_title(target)}"
        instead = _directive(target._replace(compatibility=False))
        errors.append(Unavailable(source.version_line, directive, reason, instead))
    elif stated.language == target.language or target.own_title:
        judged = _compiled_as(stated, target, catalog)
    else:
        message = f"{directive} is {source.language.upper()}; the shader was checked as {_title(target)}"
        notes.append(Note(source.version_line, directive, message))

    # A built-in that the target itself lacks is reported apart from the language.
    had = [
        each for each in survey.uses if isinstance(each[1], Use) and not unavailable([each], target, catalog)
    ]
    for line, use in (*features, *had):
        for error in unavailable([(line, use)], judged, catalog):
            if source.language == judged.language and (extension := _may_provide(use, target, catalog)):
                notes.append(
                    Note(line, use.name, f"{use.name} was not checked: it may come with {extension}")
                )
            else:
                errors.append(error)

    if judged.version < target.version and judged.language == target.language:
        found = {(each.line, each.name) for each in errors} | {(each.line, each.name) for each in notes}
        for line, name, reason, _ in unavailable(features, target, catalog):
            if (line, name) not in found:
                notes.append(Note(line, name, f"{reason}; it passes under {directive}"))
    return list(dict.fromkeys(errors)), sorted(set(notes))


def _refuses(target: Target, stated: Target, catalog: Catalog) -> bool:
    """Whether a shader's #version is an error for `target`."""
    if stated.language == target.language and stated.version > target.version:
        return True
    if target.api == VULKAN_API:
        return not vulkan_takes(stated, catalog)
    return target.api != OPENGL_API and stated.language != target.language


def _compiled_as(stated: Target, target: Target, catalog: Catalog) -> Target:
    """What `target` makes of a shader whose #version it takes."""
    if target.api in NATIVE_APIS:
        return stated._replace(own_title=target.own_title)
    # WebGL 2 compiles an older shader by the rules of WebGL 1.
    named = (each for each in (target, *catalog.targets.values()) if each.api not in NATIVE_APIS)
    return next((each for each in named if each.release == stated.release), stated)


def _required_extensions(source: Preprocessed, target: Target, catalog: Catalog) -> Iterator[Unavailable]:
    for name, behaviour, line in source.extensions:
        extension = catalog.extensions.get(name)
        if behaviour == "require" and extension and target.api not in extension.apis:
            yield Unavailable(line, name, f"the required extension {name} is not in {_title(target)}", None)


def _may_provide(use: Use | FeatureUse, target: Target, catalog: Catalog) -> str | None:
    """An enabled extension that the catalog does not describe. It describes all of WebGL's."""
    is_removed = any(is_withdrawn(each[target.language], target) for each in use.supports)
    is_refused_by_api = Dialect(target._replace(api=OPENGL_API)).has(*use.supports)
    if target.api not in NATIVE_APIS or not use.supports or is_removed or is_refused_by_api:
        return None
    offered = catalog.extensions_in(target)
    for name in sorted(use.dialect.enabled):
        if name not in catalog.extensions or (name in offered and catalog.extensions[name].recognised_only):
            return name
    return None


def _title(target: Target) -> str:
    is_by_flag = target.api == VULKAN_API and not target.own_title
    return f"{target} for Vulkan" if is_by_flag else str(target)


def _directive(target: Target) -> str:
    profile = " compatibility" if target.compatibility else ""
    if target.language == "essl":
        profile = "" if target.version == "1.00" else " es"
    return f"#version {target.version.replace('.', '')}{profile}"
