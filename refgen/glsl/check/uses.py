"""One use of a built-in, and what to say where a dialect lacks it."""

from functools import lru_cache
from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import availability, is_withdrawn, supports_of
from refgen.glsl.catalog.entries import Builtin, Declaration, Form, Overload, Recognised
from refgen.glsl.catalog.support import LANGUAGES, NOWHERE, VULKAN_API, Route, Support, Supports
from refgen.glsl.check.dialect import Dialect
from refgen.glsl.check.kinds import UNKNOWN


class Use(NamedTuple):
    builtin: Builtin
    forms: tuple[Form, ...]  # the overloads or declarations that it may mean
    stage: str | None  # None for any
    dialect: Dialect

    @property
    def name(self) -> str:
        return self.builtin.name

    @property
    def supports(self) -> list[Supports]:
        return supports_of(self.forms, self.stage)

    @property
    def is_available(self) -> bool:
        # A library's function is compiled apart, with the extensions that it needs.
        is_of_library = any(isinstance(form, Overload) and form.implementation for form in self.forms)
        return is_of_library or self.dialect.has(*self.supports)

    def why_not(self) -> str:
        name = self._description()
        if not self.supports:
            stages = dict.fromkeys(stage for form in self.forms for stage in form.stages)
            return f"{name} is not in {self.stage} shaders, only in {', '.join(stages)}"
        within = f"{self.stage} shaders in " if self._replace(stage=None).is_available else ""
        return f"{name} {self.dialect.why_not(*self.supports, within=within)}"

    def replacement(self, catalog: Catalog) -> str | None:
        """What took a legacy name's place or, for an old target, the legacy name."""
        builtin, target = self.builtin, self.dialect.target
        if target.api == VULKAN_API and builtin.in_vulkan_as:
            return builtin.in_vulkan_as
        support = builtin.support[target.language]
        if builtin.replacement and (not (support.added or support.routes) or is_withdrawn(support, target)):
            successor = catalog.lookup(builtin.replacement)  # None for advice in words
            if not successor or self._replace(builtin=successor, forms=successor.forms).is_available:
                return builtin.replacement
        meant = set(map(_printed_types, self.forms))
        for other in catalog.replaced_by(builtin.replacement or builtin.name):
            forms = tuple(form for form in other.forms if _printed_types(form) in meant)
            found = availability(target, *supports_of(forms, self.stage))
            if other is not builtin and found.is_met_by(self.dialect.enabled):
                return other.name
            if other is not builtin and found.extensions:
                return f"{other.name}, with #extension {' and '.join(found.extensions)}"
        return None

    def _description(self) -> str:
        """The name, with the argument types where other overloads are available more widely."""
        builtin = self.builtin
        if not builtin.overloads or not all(_is_narrower(form, builtin) for form in self.forms):
            return builtin.name
        form, *others = self.forms
        return f"this form of {builtin.name}" if others else f"{form.name}({_printed_types(form)})"


@lru_cache(maxsize=1024)
def stand_in(recognised: Recognised, catalog: Catalog) -> Builtin:
    """For a name that is only recognised, a built-in that its extension gives to every stage."""
    extension, stages = catalog.extensions[recognised.extension], tuple(catalog.stages)
    supports = dict(NOWHERE) | {
        language: Support(routes=(Route((extension.name,), since, extension.apis),))
        for language, since in extension.since.items()
    }
    form = Declaration(recognised.name, UNKNOWN, "in", supports, stages)
    return Builtin(recognised.name, "variable", (), (form,), supports, stages, recognised.successor, {})


def _printed_types(form: Form) -> str:
    return ", ".join(map(str, form.parameter_types)) if isinstance(form, Overload) else ""


def _is_narrower(form: Form, builtin: Builtin) -> bool:
    is_later = any(form.support[each].added != builtin.support[each].added for each in LANGUAGES)
    return is_later or form.stages != builtin.stages
