"""Plant mistakes in our pages, one at a time, and count those that `check --strict` lets pass.

Each survivor gets a reason, which is worked out from the page. One without a reason fails the run.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from bench.mutants import Mutant, mutants_of, with_unknown_name
from refgen.bundled import PAGES
from refgen.checks.history import shading_tables
from refgen.checks.overloads import printed_overloads
from refgen.facts.version_labels import read_labels
from refgen.glsl.catalog.entries import Form
from refgen.inputs import Inputs
from refgen.model import Cell, Diagnostic, Page, Severity
from refgen.pipeline.jobs import check_paths
from refgen.pipeline.options import JobOptions
from refgen.pipeline.sources import Sources, read

UNEXPLAINED = "UNEXPLAINED"


class Outcome(NamedTuple):
    kind: str
    place: str
    change: str
    reason: str  # why it survived; empty if it was caught


class Trial:
    """One page, checked again and again with drafts in place of its files."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._drafts: dict[Path, bytes] = {}
        # The emulator is slow, and most mistakes are found without it.
        self._options = [JobOptions(emulate=emulate, drafts=self._drafts) for emulate in (False, True)]
        self._known = {
            (found.rule, found.message) for found in check_paths([path], self._options[1]).diagnostics
        }
        self._original = self._page()

    def outcome(self, file: Path, source: str, mutant: Mutant) -> Outcome:
        line = source.count("\n", 0, mutant.start) + 1
        change = f"{' '.join(source[mutant.start : mutant.end].split())[:80]} -> {mutant.text.strip()[:40]}"
        found = self._new_findings(file, mutant.planted_in(source))
        reason = "" if _fails(found) else self._reason(file, source, mutant, found)
        return Outcome(mutant.kind, f"{file.name}:{line}", change, reason)

    def _sources(self) -> Sources:
        return read(self._path, self._options[0], Inputs(self._drafts), [self._path])

    def _new_findings(self, file: Path, text: str) -> list[Diagnostic]:
        self._drafts.clear()
        self._drafts[file.resolve()] = text.encode()
        for options in self._options:
            found = check_paths([self._path], options).diagnostics
            if _fails(new := [each for each in found if (each.rule, each.message) not in self._known]):
                break
        return new

    def _reason(self, file: Path, source: str, mutant: Mutant, notes: list[Diagnostic]) -> str:
        if notes:
            return f"it is reported, as the note {notes[0].rule}"
        page = self._page()
        if mutant.kind == "listing line":
            probe = with_unknown_name(source, mutant.start)
            if probe and _fails(self._new_findings(file, probe.planted_in(source))):
                return "the line is read (an unknown name in it fails), and no sample tells the change"
        elif mutant.kind == "dropped prototype":
            if not any(form.is_core for form in self._printed(self._original) - self._printed(page)):
                return "the page still declares every core overload"
        elif mutant.kind == "prototype's type":
            if self._printed(page) - self._printed(self._original):
                return "the result is another real overload, and no core one is lost"
        elif mutant.kind == "dropped row":
            if self._core_rows(self._original) <= self._core_rows(page):
                return "the row marks no core version, or other rows say the same"
        elif mutant.kind == "swapped parameters" and self._has_own_names(page):
            return "the page has other names for them than the specification"
        return UNEXPLAINED

    def _page(self) -> Page:
        return self._sources().pages[0]

    def _printed(self, page: Page) -> set[Form]:
        catalog = self._sources().catalog
        return {form for prototype in page.prototypes for form in printed_overloads(prototype, catalog)}

    def _core_rows(self, page: Page) -> set[tuple[Form, tuple[bool, ...]]]:
        catalog = self._sources().catalog
        labels = (pair for _, table in shading_tables(page) for pair in read_labels(table, catalog))
        core = ((row, subject) for row, subject in labels if Cell.YES in row.cells)
        return {(form, row.supported) for row, s in core for uses in s.readings for form in uses}

    def _has_own_names(self, page: Page) -> bool:
        catalog = self._sources().catalog
        (changed,) = set(page.prototypes) - set(self._original.prototypes)
        real = {each.name for overload in printed_overloads(changed, catalog) for each in overload.parameters}
        return not real >= {each.name for each in changed.parameters}


def _fails(findings: list[Diagnostic]) -> bool:
    return any(found.severity is not Severity.NOTE for found in findings)


def outcomes_of(path: Path) -> list[Outcome]:
    trial, rng = Trial(path), random.Random(path.stem)
    sources = {
        file: file.read_text(encoding="utf-8") for file in (path, path.with_suffix(".md")) if file.exists()
    }
    return [
        trial.outcome(file, source, mutant)
        for file, source in sources.items()
        for mutant in mutants_of(source, file.suffix, rng)
    ]


def report(outcomes: list[Outcome]) -> Iterator[str]:
    survivors = [each for each in outcomes if each.reason]
    planted, passed = Counter(each.kind for each in outcomes), Counter(each.kind for each in survivors)
    yield "| Mistake | Planted | Caught | Survived |\n|---|---|---|---|"
    yield from (
        f"| {kind} | {count} | {count - passed[kind]} | {passed[kind]} |" for kind, count in planted.items()
    )
    yield f"| all | {len(outcomes)} | {len(outcomes) - len(survivors)} | {len(survivors)} |"
    for (kind, reason), count in sorted(Counter((each.kind, each.reason) for each in survivors).items()):
        yield f"\n{kind}, {count}: {reason}"
        yield from (f"  {s.place}: {s.change}" for s in survivors if (s.kind, s.reason) == (kind, reason))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth page")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        pages = sorted(PAGES.rglob("*.xml"))[:: options.every]
        outcomes = [outcome for found in pool.map(outcomes_of, pages) for outcome in found]
    print("\n".join(report(outcomes)))
    sys.exit(any(outcome.reason == UNEXPLAINED for outcome in outcomes))


if __name__ == "__main__":
    main()
