"""Count the built-ins that have neither a formula that holds nor, on their page, an example that runs."""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from refgen.bundled import PAGES
from refgen.model import Evidence, Page, Status
from refgen.pipeline.checking import emulate
from refgen.pipeline.sources import load

GOAL = 50
RELEASE = Path(__file__).parent.parent / "tests" / "released" / "surface.json"
_COMMENT = re.compile(r"//.*|/\*(?s:.*?)\*/")


def unchecked_names(page: Page, evidence: Evidence) -> Iterator[str]:
    """A name in a comment, or in an example with an error, does not count as run."""
    checked = {verdict.name for verdict in evidence.verdicts if verdict.status is Status.HOLDS}
    for example, result in evidence.examples.items():
        if result.ran and not result.errors:
            checked.update(re.findall(r"\w+", _COMMENT.sub("", example.code)))
    return (name.text for name in page.names if name.text not in checked)


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    sources = load(PAGES)
    pages = [page for page in sources.pages if not page.is_guide]
    evidence = {page.key: emulate(page, sources.catalog) for page in pages}
    by_family: dict[str, list[str]] = {}
    for page in pages:
        by_family.setdefault(page.family, []).extend(unchecked_names(page, evidence[page.key]))
    for family, found in by_family.items():
        if found:
            print(f"{family} ({len(found)}): {' '.join(found)}")
    names = {name.text for page in pages for name in page.names}
    unchecked = {name for each in by_family.values() for name in each}
    # Names that differ only in case share an address.
    addresses = {url.lower() for url in json.loads(RELEASE.read_text(encoding="utf-8"))["urls"]}
    released = {name for name in names if f"{name.lower()}.html" in addresses}
    print(f"{len(unchecked)} of {len(names)} names have neither a formula nor an example that runs.")
    count = len(unchecked & released)
    print(f"Of the {len(released)} names of the last release, {count} have neither (goal: {GOAL} at most).")
    return int(count > GOAL)


if __name__ == "__main__":
    sys.exit(main())
