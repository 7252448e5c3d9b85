"""Count the built-ins that have neither a formula that holds nor, on their page, an example that runs."""

import argparse
import re
import sys
from collections.abc import Iterator

from refgen.bundled import PAGES
from refgen.inputs import Inputs
from refgen.model import Evidence, Page, Status
from refgen.pipeline.checking import check
from refgen.pipeline.options import JobOptions
from refgen.pipeline.sources import read

GOAL = 50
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
    options = JobOptions()
    sources = read(PAGES, options, Inputs())
    pages = [page for page in sources.pages if not page.is_guide]
    evidence = check(sources, sources.pages, options).evidence
    by_family: dict[str, list[str]] = {}
    for page in pages:
        by_family.setdefault(page.family, []).extend(unchecked_names(page, evidence[page.key]))
    for family, names in by_family.items():
        if names:
            print(f"{family} ({len(names)}): {' '.join(names)}")
    count, total = sum(map(len, by_family.values())), sum(len(page.names) for page in pages)
    print(f"{count} of {total} names have neither a formula nor an example that runs (goal: {GOAL} at most)")
    return int(count > GOAL)


if __name__ == "__main__":
    sys.exit(main())
