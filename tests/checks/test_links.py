import pytest

from refgen.checks import check_among_others
from refgen.source import load
from tests.catalog import CATALOG
from tests.source.pages import cite, findings, refentry, section, write


def check(folder, *targets, others=()):
    see_also = section("seealso", "<para>" + "\n".join(map(cite, targets)) + "</para>")
    files = {
        "fold.xml": refentry(name="fold, unfold", rest=see_also),
        "bend.xml": refentry(name="bend, unbend"),
    }
    return [
        (found.line, found.rule, found.message) for found in findings(folder, files | dict(others), "link/")
    ]


def test_names_that_share_a_page_are_neither_broken_nor_repeated(tmp_path):
    assert check(tmp_path, "bend", "unbend") == []


def test_broken_repeated_and_self_links_in_one_run(tmp_path):
    found = check(tmp_path, "bend", "unbned", "bend", "unfold", "smothstep")
    assert [(line, rule) for line, rule, _ in found] == [
        (7, "link/broken"),
        (8, "link/repeated"),
        (9, "link/self"),
        (10, "link/broken"),
    ]
    assert found[0][2].endswith("did you mean unbend?")
    assert found[3][2].endswith("did you mean smoothstep?")


@pytest.mark.parametrize(
    ("target", "others", "rules"),
    [
        ("glDrawArrays", {}, []),
        ("glDrawArrays", {"glClear.xml": refentry(name="glClear")}, ["link/broken"]),
        ("smoothstep", {}, ["link/no-page"]),
        ("compute-grid", {}, ["link/no-page"]),
        ("some-guide", {}, ["link/broken"]),
        ("crease", {"crease.xml": "<refentry>"}, []),
    ],
)
def test_links_to_what_another_source_may_hold(tmp_path, target, others, rules):
    assert [rule for _, rule, _ in check(tmp_path, target, others=others)] == rules


def test_links_in_examples_are_reported_in_their_own_file(tmp_path):
    files = {"fold.xml": refentry(), "fold.md": "[a](#description)\n[b](#descripton)\n[c](nowhere.html)"}
    found = findings(tmp_path, files, "link/broken")
    assert [(each.file[-7:], each.line) for each in found] == [("fold.md", 2), ("fold.md", 3)]


def test_one_file_may_link_into_other_folders(tmp_path):
    write(tmp_path, {"fold.xml": refentry(f"<para>{cite('step', 'compute-grid', 'stpe')}</para>")})
    reference = load(tmp_path / "fold.xml", CATALOG)
    found = {each.rule: each for each in check_among_others(reference.pages[0], reference, CATALOG)}
    assert set(found) == {"link/broken", "link/unchecked"}
    assert (found["link/unchecked"].severity, "step, compute-grid;" in found["link/unchecked"].message) == (
        "note",
        True,
    )
