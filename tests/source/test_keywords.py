"""What a page says that it is about, and the terms that a guide explains."""

from refgen.model import Topic
from tests.source.pages import faults, read, read_page, refentry, words

GUIDE = """# Blocks
<!-- keywords: memory layout,  padding -->

How members are laid out.
<!-- explains: buffer -->

## Packing rules
<!-- explains: `std140`, #pragma pack -->

Text.

### Tight

<!-- explains: scalar -->
```text
<!-- explains: nothing -->
```
"""


def test_keywords_come_from_the_info_and_from_the_markdown_beside_it(tmp_path):
    info = "<info><keywordset><keyword>crease\n line</keyword><keyword>bend</keyword></keywordset></info>"
    text = refentry().replace("<refnamediv>", f"{info}<refnamediv>")
    page = read_page(tmp_path, text, fold_md="<!-- keywords: bend, pleat -->\n")
    assert page.keywords == ("crease line", "bend", "pleat")
    assert [section.id for section in page.sections] == ["description"]


def test_a_guide_explains_each_term_under_the_heading_above_it(tmp_path):
    page = read_page(tmp_path, GUIDE, file="guides/blocks.md")
    assert (page.summary, page.keywords) == ("How members are laid out.", ("memory layout", "padding"))
    assert page.topics == (
        Topic("buffer", 5, "", "", ""),
        Topic("std140", 8, "packing-rules", "Packing rules", "std140"),
        Topic("#pragma pack", 8, "packing-rules", "Packing rules", "pragma-pack"),
        Topic("scalar", 14, "packing-rules", "Tight", "scalar"),
    )
    (section,) = page.sections
    assert (section.ids, section.body[1].ids) == (("std140", "pragma-pack"), ("scalar",))
    assert words(page, "packing-rules") == "Text.Tight<!-- explains: nothing -->"


def test_a_comment_that_has_no_effect_is_reported(tmp_path):
    files = {
        "guides/blocks.md": GUIDE,
        "guides/more.md": "# More\n<!-- explains: scalar -->\n<!-- keyword: a -->\n\n<!-- note: kept -->",
        "fold.xml": refentry(),
        "fold.md": "<!-- explains: flat -->",
    }
    reference = read(tmp_path, files)
    assert faults(reference) == [
        ("fold.md", 1, "structure/directive"),
        ("more.md", 2, "structure/same-topic"),
        ("more.md", 3, "structure/directive"),
    ]
    assert reference.topics["scalar"][0].stem == "blocks"
    assert reference.pages_by_name["more"].summary == "<!-- note: kept -->"
