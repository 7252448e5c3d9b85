"""On every bundled page, the box, the declarations, the version tables and the JSON give one answer."""

import json
import re

import pytest

from refgen.bundled import PAGES
from refgen.export import to_json
from refgen.source import load
from tests.catalog import CATALOG
from tests.render.helper import render, soup, words

BEST_FIRST = ("yes", "extension", "no")
NAMED = {"WebGL 1": "webgl1", "WebGL 2": "webgl2", "Vulkan": "vulkan"}


@pytest.fixture(scope="module")
def pages():
    """The main part of each page's HTML, with the exported entries of its names."""
    reference = load(PAGES, CATALOG)
    files, entries = render(*reference.pages), json.loads(to_json(reference, CATALOG))["builtins"]
    found = {
        page.stem: (
            soup(files, f"{page.stem}.html").main,
            {n.text: entries[n.text] for n in page.names if n.text in entries},
        )
        for page in reference.pages
        if not page.is_guide
    }
    assert len(found) > 150
    return found


def best(states):
    return min(states, key=BEST_FIRST.index, default="no")


def claimed(box):
    """What one line of the box says of each target."""
    states = {}
    for item in box("li"):
        label = words(item.b)
        text = words(item).removeprefix(label).strip()
        if label in NAMED:
            states[NAMED[label]] = "no" if text == "no" else "extension" if "extension" in text else "yes"
        for version in CATALOG.versions.get(label.lower(), ()):
            spans = re.findall(r"(\d\.\d\d)(\+|–\d\.\d\d|)( by extension)?", text)
            within = [
                how
                for first, last, how in spans
                if first <= version <= {"+": "9", "": first}.get(last, last[1:])
            ]
            states[f"{label.lower()}:{version}"] = best("extension" if how else "yes" for how in within)
    return states


def answered(main):
    """By name and target, the state and the extensions of each declaration as `target.js` would show them."""
    data = json.loads(main.select_one("#_answers").string)
    targets = [option["value"] for option in main.select("optgroup option")]
    found = {}
    for group in main.select(".group"):
        for name in {words(each) for each in group.select(".declarations b")}:
            for needs in group.select("[data-coverage]"):
                for target, place in zip(
                    targets, data["coverages"][int(needs["data-coverage"])], strict=True
                ):
                    state, lines = data["answers"][place]
                    answer = state, tuple(re.findall(r"#extension (\w+) : require", lines))
                    found.setdefault(name, {}).setdefault(target, set()).add(answer)
    return found


def test_the_box_agrees_with_the_json(pages):
    for stem, (main, entries) in pages.items():
        for box in main.select(".availability"):
            label = box.find_previous_sibling(class_="for")
            for name in entries.keys() & set(map(words, label("code")) if label else entries):
                exported = {target: each["available"] for target, each in entries[name]["targets"].items()}
                assert claimed(box) == exported, (stem, name)


def test_the_declarations_agree_with_the_json(pages):
    for stem, (main, entries) in pages.items():
        for name, by_target in answered(main).items():
            forms = entries[name]["overloads"] or entries[name]["declarations"]
            for target, shown in by_target.items():
                assert best(state for state, _ in shown) == entries[name]["targets"][target]["available"], (
                    stem,
                    target,
                )
                exported = {
                    (each["available"], tuple(each["extensions"]))
                    for each in (f["targets"][target] for f in forms)
                }
                assert exported <= shown, (stem, name, target)


def test_the_tables_agree_with_the_json(pages):
    """A column is about any API, so it is the best of its version and of the targets that speak it."""
    for stem, (main, entries) in pages.items():
        for table in main.select(".versions"):
            versions = [words(cell).split()[0] for cell in table.select("thead th")[1:]]
            for index, version in enumerate(versions):
                cells = [row("td")[index].get("class", ["no"])[0] for row in table.select("tbody tr")]
                column = best("no" if cell == "removed" else cell for cell in cells)
                exported = best(
                    e["targets"][f"{table['class'][1]}:{version}"]["available"] for e in entries.values()
                )
                is_for_other_api = column == "extension" and any(
                    e["targets"][target]["available"] != "no"
                    for e in entries.values()
                    for target in NAMED.values()
                )
                assert column == exported or (exported == "no" and is_for_other_api), (stem, version)
            if table.select(".extension"):
                assert table.parent.find_next_sibling(class_="legend").a, stem
