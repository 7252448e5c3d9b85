"""Where some of a library's code works, as the catalog would say it of a built-in."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import VULKAN, Target, availability
from refgen.glsl.catalog.support import LANGUAGES, OPENGL_API, VULKAN_API, Route, Support, Supports
from refgen.glsl.check.features import FeatureUse
from refgen.glsl.check.uses import Use
from refgen.glsl.check.verdict import extensions_for

# For each target of the catalog, the extensions that something needs there, or None if nothing provides it
Answers = tuple[tuple[str, ...] | None, ...]
Table = tuple[Answers, ...]  # for each stage of the catalog


class Portability(NamedTuple):
    support: Supports
    stages: tuple[str, ...]
    stage_support: Mapping[str, Supports]


class Judge:
    """Remembers each use, since a library makes the same few again and again."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._targets = list(catalog.targets.values())
        self.everywhere: Table = (((),) * len(self._targets),) * len(catalog.stages)
        self.nowhere: Table = ((None,) * len(self._targets),) * len(catalog.stages)
        self._tables: list[Table] = []
        self._numbers: dict[Hashable, int] = {}  # of the table of each use
        self._joined: dict[frozenset[int], Table] = {}

    def limits(self, uses: Iterable[Use | FeatureUse], *, discards: bool) -> set[int]:
        """What `table` takes, in a form that is quick to join."""
        found = set(map(self._number, uses))
        if discards:
            pairs = zip(self._catalog.stages, self.everywhere, self.nowhere, strict=True)
            found.add(self._number_of(tuple(yes if stage == "fragment" else no for stage, yes, no in pairs)))
        return found

    def table(self, limits: frozenset[int]) -> Table:
        """Where all of some uses are available."""
        if limits not in self._joined:
            tables = [self.everywhere, *(self._tables[number] for number in limits)]
            self._joined[limits] = tuple(_all_of(frozenset(rows)) for rows in zip(*tables, strict=True))
        return self._joined[limits]

    def _number(self, use: Use | FeatureUse) -> int:
        if isinstance(use, Use):
            key: Hashable = use.builtin, use.forms
        else:
            key = tuple(
                tuple(tuple(each.values()) for each in part) for part in (use.supports, use.only_with)
            )
        if key not in self._numbers:
            self._numbers[key] = self._number_of(self._table_of(use))
        return self._numbers[key]

    def _number_of(self, table: Table) -> int:
        if table not in self._tables:
            self._tables.append(table)
        return self._tables.index(table)

    def _table_of(self, use: Use | FeatureUse) -> Table:
        rows: dict[Hashable, Answers] = {}
        table = []
        for stage in self._catalog.stages:
            staged = use._replace(stage=stage) if isinstance(use, Use) else use
            key = tuple(map(id, staged.supports))
            if key not in rows:
                rows[key] = tuple(extensions_for(staged, target) for target in self._targets)
            table.append(rows[key])
        return tuple(table)


@lru_cache(maxsize=1024)
def _all_of(rows: frozenset[Answers]) -> Answers:
    joined: list[tuple[str, ...] | None] = []
    for answers in zip(*rows, strict=True):
        joined.append(None if None in answers else tuple(sorted(set().union(*answers))))
    return tuple(joined)


@lru_cache(maxsize=256)
def portability(table: Table, catalog: Catalog) -> Portability:
    """A stage counts only for the targets that have it, with or without an extension."""
    targets = list(catalog.targets.values())
    rows, real = {}, []
    for stage, row in zip(catalog.stages.values(), table, strict=True):
        exists = [availability(target, stage.support).available != "no" for target in targets]
        possible = [answer if is_there else None for answer, is_there in zip(row, exists, strict=True)]
        if any(answer is not None for answer in possible):
            rows[stage.name] = row
            real.append(possible)
    best = tuple(
        min((row[at] for row in real if row[at] is not None), key=lambda each: len(each or ()), default=None)
        for at in range(len(targets))
    )
    supports = {row: _supports(row, targets, catalog) for row in {best, *rows.values()}}
    by_stage = {stage: supports[row] for stage, row in rows.items()}
    return Portability(supports[best], tuple(rows), by_stage if len(supports) > 1 else {})


def _supports(answers: Answers, targets: Sequence[Target], catalog: Catalog) -> Supports:
    """The versions under OpenGL as a range and routes, and each target that those do not describe."""
    supports = {}
    for language in LANGUAGES:
        own = {t: answer for t, answer in zip(targets, answers, strict=True) if t.language == language}
        releases = {target.version: answer for target, answer in own.items() if target.api == OPENGL_API}
        present = [version for version, answer in releases.items() if answer is not None]
        routes: dict[tuple[str, ...], Route] = {}
        for target, answer in sorted(own.items(), key=lambda pair: pair[0].version):
            if target.api == VULKAN_API and answer is not None and not present:
                answer = (VULKAN, *answer)
            if answer and answer not in routes:
                apis = frozenset.intersection(*(catalog.extensions[name].apis for name in answer))
                routes[answer] = Route(answer, target.version, apis)
        support = Support(
            min((version for version, answer in releases.items() if answer == ()), default=None),
            min((version for version in releases if present and version > max(present)), default=None),
            tuple(routes.values()),
            all(answer is not None for target, answer in own.items() if target.api == VULKAN_API),
        )
        exceptions = []
        for target, answer in own.items():
            told = availability(target, {language: support})
            if answer != (None if told.available == "no" else told.extensions):
                exceptions.append(((target.version, target.api or ""), answer))
        supports[language] = replace(support, exceptions=tuple(exceptions))
    return supports
