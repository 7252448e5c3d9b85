"""What each extension adds."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from refgen.facts.scope import Scope
from refgen.facts.setup import Setup, extension_setup, no_setup
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import VULKAN, Target, availability
from refgen.glsl.catalog.entries import Form, Overload
from refgen.glsl.catalog.support import Extension, Route, Supports


@dataclass
class Additions:
    extension: Extension
    targets: list[Target] = field(default_factory=list)  # in which a shader can enable it
    names: list[str] = field(default_factory=list)  # that no version has without an extension
    earlier: list[str] = field(default_factory=list)  # core names that it brings to earlier versions
    extended: list[str] = field(default_factory=list)  # names that it gives further overloads or stages
    needed_by: list[str] = field(default_factory=list)  # other extensions' names that need it too
    types: list[str] = field(default_factory=list)
    stages: list[str] = field(default_factory=list)  # their titles
    features: list[str] = field(default_factory=list)
    qualifiers: list[str] = field(default_factory=list)
    layouts: list[str] = field(default_factory=list)
    # For a built-in that it gives only together with others: any one of these sets of extensions
    also_needed: dict[str, list[tuple[str, ...]]] = field(default_factory=dict)
    description: str = ""  # with code in backticks
    setup: Setup = field(default_factory=no_setup)

    def builtins(self) -> dict[str, list[str]]:
        """The lists of built-ins that are not empty, by their heading."""
        lists = {
            "New built-ins": self.names,
            "Further overloads or stages": self.extended,
            "In earlier versions": self.earlier,
            "Needed by other extensions": self.needed_by,
        }
        return {title: names for title, names in lists.items() if names}

    def words(self) -> dict[str, list[str]]:
        lists = {"Types": self.types, "Qualifiers": self.qualifiers, "Layout qualifiers": self.layouts}
        return {title: words for title, words in lists.items() if words}

    def others(self) -> dict[str, list[str]]:
        lists = {"Stages": self.stages, "In the language": self.features}
        return {title: words for title, words in lists.items() if words}


def extension_additions(documented: Iterable[str], scope: Scope, catalog: Catalog) -> dict[str, Additions]:
    """Every extension if the reference covers extensions, else those that add to its `documented` names."""
    found = {name: Additions(extension) for name, extension in sorted(catalog.extensions.items())}
    names = catalog.names if scope.covers_extensions else sorted(filter(catalog.__contains__, documented))
    for builtin in map(catalog.__getitem__, names):
        own_forms = [form for form in builtin.forms if not form.addition]
        added_forms = [form for form in builtin.forms if form.addition]
        own_routes = _routes_of(own_forms)
        own, added = _named_by(own_routes), _named_by(_routes_of(added_forms))
        defining = {route.extensions[0] for route in own_routes if route.extensions}
        for extension in defining:
            (found[extension].earlier if builtin.is_core else found[extension].names).append(builtin.name)
        for extension in own - defining:
            found[extension].needed_by.append(builtin.name)
        for extension in added - own:
            found[extension].extended.append(builtin.name)
        for extension in own | added:
            if others := _also_needed(extension, own_forms if extension in own else added_forms, catalog):
                found[extension].also_needed[builtin.name] = others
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
    for word in catalog.words.qualifiers.values():
        for extension in _extensions_in(word.support):
            found[extension].qualifiers.append(word.name)
    for word in catalog.words.layouts.values():
        for extension in _extensions_in(word.support):
            found[extension].layouts.append(word.name)
    for name in wanted:
        each = found[name]
        given = each.names or each.extended
        given_alone = [builtin for builtin in given if builtin not in each.also_needed]
        each.setup = extension_setup(name, each.targets, given_alone or given, catalog)
        if description := catalog.usage.descriptions.get(name):
            each.description = description.text
    return {name: each for name, each in found.items() if name in wanted}


def _also_needed(extension: str, forms: Iterable[Form], catalog: Catalog) -> list[tuple[str, ...]]:
    """What else the shortest routes through `extension` need, or their stage. Nothing, if it is enough."""
    given = catalog.with_implied([extension, VULKAN])
    others: dict[tuple[str, ...], None] = {}
    latest = Target("glsl", catalog.versions["glsl"][-1])
    for form in {(id(form.support), form.stages): form for form in forms}.values():
        for route in _routes_of([form]):
            if extension in route.extensions:
                stage = availability(latest, catalog.stages[form.stages[0]].support)  # the core's come first
                needed = route.extensions + (
                    () if stage.is_met_by(set(route.extensions)) else stage.extensions
                )
                others[tuple(name for name in needed if name not in given)] = None
    fewest = min(map(len, others), default=0)
    return [each for each in others if each and len(each) == fewest]


def _named_by(routes: Iterable[Route]) -> set[str]:
    return {name for route in routes for name in route.extensions}


def _routes_of(forms: Iterable[Form]) -> list[Route]:
    """The first extension of a route defines the name, and the others supply what it uses."""
    supports: dict[int, Supports] = {}
    for form in forms:
        supports[id(form.support)] = form.support
        if isinstance(form, Overload) and form.stage_support:
            supports |= {id(each): each for each in form.stage_support.values()}
    return [route for each in supports.values() for support in each.values() for route in support.routes]


def _extensions_in(supports: Supports) -> set[str]:
    return {name for support in supports.values() for route in support.routes for name in route.extensions}
