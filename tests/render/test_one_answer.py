"""On every bundled page, the box, the declarations, the version tables and the JSON give one answer."""

import json
import re

import pytest

from refgen.bundled import PAGES
from refgen.export import to_json
from refgen.facts.version_labels import read_labels
from refgen.glsl.catalog.availability import availability
from refgen.model import VersionRow, VersionTable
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
                    routes = [re.findall(r"#extension (\w+) : require", lines)]
                    routes += [other.split(" and ") for other in re.findall("// or else: (.*)", lines)]
                    answers = found.setdefault(name, {}).setdefault(target, set())
                    answers.update((state, tuple(route)) for route in routes)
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


def columns(table):
    """For each column, the targets that its heading names."""
    for cell in table.select("thead th")[1:]:
        versions = [f"{table['class'][1]}:{each}" for each in re.findall(r"\d\.\d\d", words(cell))]
        yield versions + [target for title, target in NAMED.items() if title in words(cell)]


def shown(cell):
    return {"✔": "yes", "ext": "extension", "–": "no", "×": "no"}[words(cell)]


def test_the_tables_agree_with_the_json(pages):
    for stem, (main, entries) in pages.items():
        for table in main.select(".versions"):
            for index, targets in enumerate(columns(table)):
                column = best(shown(row("td")[index]) for row in table.select("tbody tr"))
                for target in targets:
                    exported = best(each["targets"][target]["available"] for each in entries.values())
                    assert column == exported, (stem, target)
            if table.select(".extension"):
                assert table.parent.find_next_sibling(class_="legend").a, stem


def test_every_cell_is_its_target_s_answer_for_each_thing_that_its_row_names(pages):
    compared = 0
    for stem, (main, _) in pages.items():
        for table in main.select(".versions"):
            rows, headings = table.select("tbody tr"), list(columns(table))
            stated = [VersionRow(label_of(row), (), line) for line, row in enumerate(rows)]
            labels = read_labels(VersionTable(table["class"][1], (), tuple(stated), 1), CATALOG)
            names = [subject.name for _, subject in labels]
            for row, subject in labels:
                uses = subject.readings[0]
                forms = [form for form in uses if not form.addition] or uses
                forms = uses if subject.is_bare and names.count(subject.name) == 1 else forms
                supports = {id(each): each for form in forms for each in form.supports_in(uses[form])}
                for cell, targets in zip(rows[row.line]("td"), headings, strict=True):
                    for target in targets:
                        answer = availability(CATALOG.targets[target], *supports.values())
                        assert shown(cell) == answer.available, (stem, subject.text, target)
                        compared += 1
    assert compared > 5000


def label_of(row):
    """As a page writes it: `mix with genType; abs` is `mix(genType), abs`."""
    text = " ".join("".join(each.text for each in row.th.children if each.name != "sup").split())
    return re.sub(r" with ([^;]+)", r"(\1)", text).replace(";", ",")
