"""What it takes to use a built-in or an extension: its SPIR-V, what the device needs, and its specification.

The data is in `usage_data/`, which is read only when something asks for it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from refgen.glsl.catalog.availability import availability, availability_of
from refgen.glsl.catalog.conditions import Condition
from refgen.glsl.catalog.entries import Builtin, Form, Overload
from refgen.glsl.catalog.patterns import spelt_out
from refgen.glsl.catalog.rows import USAGE_SECTIONS, Row
from refgen.glsl.catalog.support import VULKAN_API, full_name
from refgen.glsl.catalog.types import ArrayOf, Basic, Opaque, Type

if TYPE_CHECKING:
    from refgen.glsl.catalog import Catalog

OLDEST_VULKAN = "1.0"
OLDEST_TARGET_ENV = f"vulkan{OLDEST_VULKAN}"
_TARGET_ENV = re.compile(r"vulkan\d\.\d")
_MEMBER = re.compile(r"(\w+)\.(\w+)(?: (\w+))?")
_SUBJECTS = ("builtins", "types", "stages", "extensions")


class Rule(NamedTuple):
    """A line of `[spirv]` or `[needs]`, for one of its names."""

    words: tuple[str, ...]  # instructions, or needs
    condition: Condition


class Enabler(NamedTuple):
    """One way in which a Vulkan device meets a need. A part that does not apply is empty."""

    struct: str
    member: str  # a feature to enable, or a property to check
    value: str  # what a property must hold
    extension: str
    core: str  # the version of Vulkan that has it without the extension

    @property
    def core_since(self) -> str:
        """In words, unless that was always so or never is."""
        return f"core since Vulkan {self.core}" if self.core > OLDEST_VULKAN else ""


class Description(NamedTuple):
    text: str  # with code in backticks
    url: str  # of the extension's own text, if one is published


class Citation(NamedTuple):
    title: str
    url: str


class Definition(NamedTuple):
    """A line of `[glossary]`."""

    summary: str
    feature: str  # without which the word is of no use; empty if there is none


class Usage:
    def __init__(
        self,
        rows: Iterable[Row],
        catalog: Catalog,
        stages_in: Callable[[Row, Sequence[str]], tuple[str, ...]],
    ) -> None:
        self._catalog, self._stages_in = catalog, stages_in
        self._vulkan = catalog.targets[VULKAN_API]
        self._builtins = frozenset(catalog.names)
        self._rows: dict[str, list[Row]] = {section: [] for section in USAGE_SECTIONS}
        for row in rows:
            self._rows[row.section].append(row)

    def instruction_rule(self, form: Form, stage: str) -> Rule | None:
        """The last line of `[spirv]` that holds. There is none for a constant."""
        for rule in reversed(self.instruction_rules.get(form.name, ())):
            if rule.condition.holds_for(form, stage):
                return rule
        return None

    def instructions(self, form: Form, stage: str) -> tuple[str, ...]:
        """The instructions that a call becomes, or a variable's BuiltIn."""
        rule = self.instruction_rule(form, stage)
        return rule.words if rule else ()

    def needs(self, form: Form, stage: str) -> set[str]:
        """The keys of `enablers` that a shader needs if it uses `form`."""
        found = set(self.stage_needs(stage, self.extensions(form, stage)))
        for name in type_names(form):
            found.update(self.needs_of("types", name))
        for rule in self.need_rules(form.name):
            if rule.condition.holds_for(form, stage):
                found.update(rule.words)
        return found

    def extensions(self, form: Form, stage: str) -> tuple[str, ...]:
        """Those that a shader for Vulkan enables: the first route to `form`, and its stage's."""
        own = availability_of([form], self._vulkan, stage).extensions
        return tuple(dict.fromkeys((*own, *self._stage_extensions(stage, own))))

    def stage_needs(self, stage: str, enabled: Collection[str]) -> list[str]:
        """The stage's own, and those of the extension that gives it."""
        found = self.needs_of("stages", stage)
        for extension in self._stage_extensions(stage, enabled):
            found += self.needs_of("extensions", extension, stage)
        return found

    def _stage_extensions(self, stage: str, enabled: Collection[str]) -> tuple[str, ...]:
        state = availability(self._vulkan, self._catalog.stages[stage].support)
        return next((route for route in state.routes if set(route) <= set(enabled)), state.extensions)

    def need_rules(self, builtin: str) -> Sequence[Rule]:
        return self._needs["builtins"].get(builtin, ())

    def needs_of(self, subject: str, name: str, stage: str = "") -> list[str]:
        """The needs of one of the "types", "stages" or "extensions", with those that only `stage` has."""
        words: list[str] = []
        for rule in self._needs[subject].get(name, ()):
            if stage in rule.condition.inside or not rule.condition.inside:
                words += rule.words
        return [word for word in words if not _TARGET_ENV.fullmatch(word)]

    def has_line_for(self, extension: str) -> bool:
        """Whether `[needs extensions]` speaks of it, if only to say that it needs nothing."""
        return extension in self._needs["extensions"]

    def target_env(self, extensions: Iterable[str]) -> str:
        """The oldest `--target-env` under which a shader can use some extensions."""
        found = [OLDEST_TARGET_ENV]
        for name in extensions:
            for rule in self._needs["extensions"].get(name, ()):
                found += filter(_TARGET_ENV.fullmatch, rule.words)
        return max(found)

    @cached_property
    def instruction_rules(self) -> Mapping[str, Sequence[Rule]]:
        rules: dict[str, list[Rule]] = {}
        for row in self._rows["spirv"]:
            rule = self._rule(row)
            for name in _names(row, self._builtins, "built-in"):
                rules.setdefault(name, []).append(rule)
        return rules

    @cached_property
    def enablers(self) -> Mapping[str, Sequence[Enabler]]:
        """By a capability, a SPIR-V extension or a feature. Any one of each list will do."""
        found: dict[str, list[Enabler]] = {}
        for row in self._rows["vulkan"]:
            _, member, extension, core = ("" if cell == "-" else cell for cell in row.cells)
            parts = _MEMBER.fullmatch(member)
            if member and not parts:
                raise row.error("write a feature as STRUCT.MEMBER, and a property as STRUCT.MEMBER VALUE")
            if not re.fullmatch(r"\d\.\d", core) and (core or not extension):
                raise row.error("give the version of Vulkan as D.D, or - and a device extension")
            struct, name, value = parts.groups("") if parts else ("", "", "")
            for need in row.key.split():
                found.setdefault(need, []).append(Enabler(struct, name, value, extension, core))
        return found

    @cached_property
    def descriptions(self) -> Mapping[str, Description]:
        """By the name that `#extension` takes."""
        found = {}
        for row in self._rows["descriptions"]:
            _, text, published_as = row.cells
            for name in self._extension_names(row):
                short = published_as or name.removeprefix("GL_")
                url = row.family.replace("$name", short).replace("$vendor", short.partition("_")[0])
                found[name] = Description(text, url and _web_address(row, url))
        return found

    @cached_property
    def other_extensions(self) -> frozenset[str]:
        """The names of those that the catalog has nothing of, such as the API's."""
        names: set[str] = set()
        for row in self._rows["other_extensions"]:
            vendor, listed = row.cells
            names.update(full_name(f"{vendor}_{name}") for name in listed.split())
        return frozenset(names)

    @cached_property
    def glossary(self) -> Mapping[tuple[str, str], Definition]:
        """By the kind of word, and the word."""
        catalog, words = self._catalog, self._catalog.words
        known: dict[str, Collection[str]] = {
            "type": catalog.types.keywords,
            "qualifier": words.qualifiers,
            "layout": [word.name for word in words.layouts.values()],
        }
        for role in ("keyword", "macro"):
            known[role] = [name for name, word in words.others.items() if word.role == role]
        found: dict[tuple[str, str], Definition] = {}
        for row in self._rows["glossary"]:
            _, summary, feature = row.cells
            if row.family not in known:
                raise row.error(f"write the heading as [glossary KIND], with one of: {', '.join(known)}")
            definition = Definition(summary, feature and row.require(feature, catalog.features, "feature"))
            found |= {(row.family, name): definition for name in _names(row, known[row.family], row.family)}
        return found

    def section_of(self, builtin: Builtin) -> Citation | None:
        """Where the language's specification defines a built-in of the core."""
        sections = self._sections
        return sections.get(builtin.name) or sections.get(builtin.family) if builtin.is_core else None

    def validate(self, rows: Iterable[Row] | None = None) -> None:
        """Raises CatalogError for the first bad line. Only the conditions of `rows`, if given, are tried."""
        for part in (
            "instruction_rules",
            "enablers",
            "_needs",
            "descriptions",
            "other_extensions",
            "glossary",
            "_sections",
        ):
            getattr(self, part)
        for row in (*self._rows["spirv"], *self._rows["needs"]) if rows is None else rows:
            if row.section == "spirv" or (row.section, row.family) == ("needs", "builtins"):
                self._require_use(row)

    def _require_use(self, row: Row) -> None:
        """A condition that never holds has a misspelt parameter or property."""
        condition = self._rule(row).condition
        for name in _names(row, self._builtins, "built-in"):
            forms = self._catalog[name].forms
            if not any(condition.holds_for(form, stage) for form in forms for stage in form.stages):
                raise row.error(f"'{row.cells[2]}' holds for no overload of {name}")

    @cached_property
    def _needs(self) -> Mapping[str, Mapping[str, Sequence[Rule]]]:
        rules: dict[str, dict[str, list[Rule]]] = {subject: {} for subject in _SUBJECTS}
        for row in self._rows["needs"]:
            if row.family not in _SUBJECTS:
                raise row.error(f"write the heading as [needs SUBJECT], with one of: {', '.join(_SUBJECTS)}")
            rule = self._rule(row)
            allowed = Condition(inside=rule.condition.inside if row.family == "extensions" else ())
            if row.family != "builtins" and rule.condition != allowed:
                raise row.error(
                    "only a line of [needs builtins] takes a condition, and an extension's: in STAGE"
                )
            for word in rule.words:
                if not (row.family == "extensions" and _TARGET_ENV.fullmatch(word)):
                    row.require(word, self.enablers, "capability or feature")
            for name in self._subjects(row):
                rules[row.family].setdefault(name, []).append(rule)
        return rules

    def _subjects(self, row: Row) -> list[str]:
        match row.family:
            case "builtins":
                return _names(row, self._builtins, "built-in")
            case "types":
                return _names(row, self._catalog.types.keywords, "type")
            case "stages":
                return list(self._stages_in(row, row.key.split()))
        return self._extension_names(row)

    @cached_property
    def _sections(self) -> Mapping[str, Citation]:
        known = {*self._builtins, *self._catalog.families}
        found: dict[str, Citation] = {}
        for row in self._rows["specification"]:
            _, anchor, title = row.cells
            citation = Citation(title, _web_address(row, row.family + anchor))
            found |= dict.fromkeys(_names(row, known, "built-in or family"), citation)
        return found

    def _rule(self, row: Row) -> Rule:
        words = () if row.cells[1] == "-" else tuple(row.cells[1].split())
        return Rule(words, Condition.read(row, self._stages_in))

    def _extension_names(self, row: Row) -> list[str]:
        names = (full_name(name) for word in row.key.split() for name in spelt_out(word))
        return [row.require(name, self._catalog.extensions, "extension") for name in names]


def type_names(form: Form) -> list[str]:
    """The scalars and opaque types that a shader has if it uses `form`."""
    types = (form.returns, *form.parameter_types) if isinstance(form, Overload) else (form.type,)
    return list(dict.fromkeys([name for type in types for name in parts_of(type)]))


def parts_of(type: Type) -> tuple[str, ...]:
    if isinstance(type, Basic):
        return (type.scalar,)
    if isinstance(type, Opaque):
        return type.name, type.scalar
    return parts_of(type.element) if isinstance(type, ArrayOf) else ()


def _names(row: Row, known: Collection[str], what: str) -> list[str]:
    return [row.require(name, known, what) for word in row.key.split() for name in spelt_out(word)]


def _web_address(row: Row, url: str) -> str:
    if not re.fullmatch(r"https?://\S+", url):
        raise row.error(f"{url} is not an http or https address")
    return url
