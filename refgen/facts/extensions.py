"""What each extension adds."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from refgen.facts.scope import Scope
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import Target
from refgen.glsl.catalog.entries import Form, Overload, Recognised
from refgen.glsl.catalog.support import Extension, Supports


@dataclass
class Additions:
    extension: Extension
    targets: list[Target] = field(default_factory=list)  # in which a shader can enable it
    names: list[str] = field(default_factory=list)  # that no version has without an extension
    earlier: list[str] = field(default_factory=list)  # core names that it brings to earlier versions
    extended: list[str] = field(default_factory=list)  # names that it gives further overloads or stages
    recognised: list[Recognised] = field(default_factory=list)
    types: list[str] = field(default_factory=list)
    stages: list[str] = field(default_factory=list)  # their titles
    features: list[str] = field(default_factory=list)

    def builtins(self) -> dict[str, list[str]]:
        """The lists of built-ins that are not empty, by their heading."""
        lists = {
            "New built-ins": self.names,
            "Further overloads or stages": self.extended,
            "In earlier versions": self.earlier,
        }
        return {title: names for title, names in lists.items() if names}

    def others(self) -> dict[str, list[str]]:
        lists = {"Types": self.types, "Stages": self.stages, "In the language": self.features}
        return {title: words for title, words in lists.items() if words}


def extension_additions(documented: Iterable[str], scope: Scope, catalog: Catalog) -> dict[str, Additions]:
    """Every extension if the reference covers extensions, else those that add to its `documented` names."""
    found = {name: Additions(extension) for name, extension in sorted(catalog.extensions.items())}
    names = catalog.names if scope.covers_extensions else sorted(filter(catalog.__contains__, documented))
    for builtin in map(catalog.__getitem__, names):
        own, added = (_named_by(f for f in builtin.forms if f.addition is flag) for flag in (False, True))
        for extension in own:
            (found[extension].earlier if builtin.is_core else found[extension].names).append(builtin.name)
        for extension in added - own:
            found[extension].extended.append(builtin.name)
    if scope.covers_extensions:
        for recognised in catalog.recognised.values():
            found[recognised.extension].recognised.append(recognised)
    wanted = {name for name, each in found.items() if scope.covers_extensions or each.builtins()}
    for target in catalog.targets.values():
        for extension in catalog.extensions_in(target):
            found[extension].targets.append(target)
    for keyword in catalog.types.keywords:
        for extension in _extensions_in(catalog.type_support(keyword)):
            found[extension].types.append(keyword)
    for stage in catalog.stages.values():
        for extension in _extensions_in(stage.support):
            found[extension].stages.append(stage.title)
    for feature, supports in catalog.features.items():
        for extension in _extensions_in(supports):
            found[extension].features.append(feature)
    return {name: each for name, each in found.items() if name in wanted}


def _named_by(forms: Iterable[Form]) -> set[str]:
    supports: dict[int, Supports] = {}
    for form in forms:
        by_stage = form.stage_support.values() if isinstance(form, Overload) else ()
        supports |= {id(each): each for each in (form.support, *by_stage)}
    return {name for each in supports.values() for name in _extensions_in(each)}


def _extensions_in(supports: Supports) -> set[str]:
    return {name for support in supports.values() for route in support.routes for name in route.extensions}
