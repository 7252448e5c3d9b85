import pytest

from tests.source.pages import faults, read, read_page, refentry, words


def guide(folder, text):
    reference = read(folder, {"guides/dither.md": text})
    (page,) = reference.pages
    return page, [(found.rule, found.line) for found in reference.diagnostics]


@pytest.mark.parametrize(
    ("text", "title", "sections"),
    [
        ("---\ntitle: Dither\nrank: 2\n---\nHides bands.\n\n## Use\nSo.", "Dither", ["Use"]),
        ("---\r\ntitle: Dither\r\n---\r\nHides bands.\r\n", "Dither", []),
        ("\ufeff---\n# a comment\ntitle: 'A: b'\n...\n\nHides bands.", "A: b", []),
        ("---\ntitle: 1.10\n---\nHides bands.", "1.10", []),
        ("---\ntitle: >\n  Two\n  lines\nx: !!python/name:os.sep\n---\nHides bands.", "Two lines", []),
        ("---\ntitle: Dither\n---\n# Dither\nHides bands.", "Dither", []),
        ("---\ntitle: Dither\n---\n# Noise\nHides bands.\n\nMore.", "Dither", ["Noise"]),
        ("---\ntags: [a, b]\ntitle:\n---\n# Noise\nHides bands.", "Noise", []),
        ("---\n---\n# Noise\nHides bands.", "Noise", []),
        ('---\ntitle: "a\\ud800"\n---\nHides bands.', "a\\ud800", []),
    ],
)
def test_the_title_is_used_and_the_rest_is_not_printed(tmp_path, text, title, sections):
    page, found = guide(tmp_path, text)
    assert (page.title, page.summary, found) == (title, "Hides bands.", [])
    assert [section.title for section in page.sections] == sections


def test_lines_count_the_front_matter(tmp_path):
    page, _ = guide(tmp_path, "---\ntitle: Dither\n---\n## Use\nSo.")
    assert [(section.title, section.line) for section in page.sections] == [("Use", 4)]


@pytest.mark.parametrize("line", ["title: a: b", "title: [a]", 'title: "\\UFFFFFFFF"'])
def test_bad_front_matter_is_reported(tmp_path, line):
    page, found = guide(tmp_path, f"---\n{line}\n---\n# Noise\nHides bands.")
    assert (page.title, found) == ("Noise", [("xml/malformed", 2)])


@pytest.mark.parametrize("value", ["[" * 5_000, "x" * 30_000], ids=["deep", "long"])
def test_front_matter_has_limits(tmp_path, value):
    reference = read(tmp_path, {"guides/dither.md": f"---\na: {value}\n---\n# Noise"})
    assert (len(faults(reference)), reference.diagnostics[0].rule) == (1, "xml/limit")


def test_examples_may_have_front_matter(tmp_path):
    assert (
        words(read_page(tmp_path, refentry(), fold_md="---\nrank: 2\n---\nTry it."), "examples") == "Try it."
    )


def test_text_between_two_rules_is_kept(tmp_path):
    page = read_page(tmp_path, refentry(), fold_md="---\n\nTry it: so.\n\n---\n")
    assert words(page, "examples") == "Try it: so."
