"""Decides whether a wrong row of a version table has one possible fix: its cells, or its name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from refgen.checks.history import Cells, stated_cells, timeline_of, timelines_of, wrong_versions
from refgen.checks.names import documented_builtins, intended_names, is_known, only, own_names
from refgen.checks.undated import declared_forms
from refgen.facts.coverage import Timeline
from refgen.facts.version_labels import Labels, RowSubject, read_labels
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Form
from refgen.glsl.catalog.support import ShadingLanguage
from refgen.model import Page, VersionRow, VersionTable


@dataclass(frozen=True)
class RowFixes:
    page: Page
    table: VersionTable
    labels: Labels
    language: ShadingLanguage
    catalog: Catalog

    def can_set_cells(self, row: VersionRow, wanted: Cells) -> bool:
        """Whether the cells must be the mistake, and `wanted` is right however the label is read."""
        if row.notes:
            return False  # a footnote is about the cells as they are
        subjects = [subject for each, subject in self.labels if each is row]
        elsewhere = {subject.text for each, subject in self.labels if each is not row}
        for subject in subjects:
            if subject.name not in own_names(self.page) or subject.text in elsewhere:
                return False
            if not subject.readings or not all(self._fits(wanted, subject)):
                return False
        # The label may be the mistake if the cells are right for something that lacks a row.
        return all(wrong_versions(self._cells(row), timeline) for timeline in self._without_right_row)

    def new_name(self, row: VersionRow, name: str) -> str | None:
        """The page's built-in that the row must be about, in place of `name`."""
        builtins = documented_builtins(self.page, self.catalog)
        if not is_known(name, self.catalog):
            new = only(intended_names(name, builtins))
            return new if new and self._renamed(row, name, new) else None
        # A real name may be meant, unless the row is right for the one built-in that has none.
        named = {subject.name for _, subject in self.labels}
        new = only([each for each in builtins if each not in named])
        if not new or named.difference(own_names(self.page)) != {name}:
            return None
        subjects = self._renamed(row, name, new)
        is_right = subjects and all(any(self._fits(self._cells(row), each)) for each in subjects)
        return new if is_right else None

    def _renamed(self, row: VersionRow, old: str, new: str) -> list[RowSubject]:
        """The row's subjects under the name `new`. Empty if the table has one of them already."""
        fixed = replace(row, label=re.sub(rf"\b{re.escape(old)}\b", new, row.label))
        table = replace(self.table, rows=tuple(fixed if each is row else each for each in self.table.rows))
        subjects = [subject for each, subject in read_labels(table, self.catalog) if each == fixed]
        subjects = [subject for subject in subjects if subject.name == new]
        present = {subject.text for _, subject in self.labels}
        return [] if any(subject.text in present for subject in subjects) else subjects

    @cached_property
    def _without_right_row(self) -> set[Timeline]:
        """The timelines of the page's overloads and declarations, by stage, that no row gets right."""
        builtins = (self.catalog[name] for name in documented_builtins(self.page, self.catalog))
        forms = {form for builtin in builtins for form in builtin.forms if not form.addition}
        forms.update(declared_forms(self.page, self.catalog))
        left = {(form, stage): self._timeline(form, stage) for form in forms for stage in form.stages}
        for row, subject in self.labels:
            cells = self._cells(row)
            if not cells or not any(self._fits(cells, subject)):
                continue
            is_right_for = {each for each in set(left.values()) if not wrong_versions(cells, each)}
            for form, stages in (use for reading in subject.readings for use in reading.items()):
                for stage in stages:
                    if left.get((form, stage)) in is_right_for:
                        del left[form, stage]
        return set(left.values())

    def _timeline(self, form: Form, stage: str) -> Timeline:
        return timeline_of(form.supports_in([stage]), self.language, self.catalog)

    def _fits(self, cells: Cells, subject: RowSubject) -> Iterator[bool]:
        """For each reading of `subject`, whether `cells` are right."""
        for timeline in timelines_of(subject, self.language, self.catalog):
            yield not wrong_versions(cells, timeline)

    def _cells(self, row: VersionRow) -> Cells:
        return stated_cells(row, self.table, self.catalog.versions[self.language])
