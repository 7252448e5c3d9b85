import pytest

import refgen
from refgen.examples.uncompared import uncompared
from tests.catalog import CATALOG

CALL = "float a = max(1.0, 2.0);"


def found(folder, markdown="Text.", listing="x"):
    (folder / "own.xml").write_text(
        "<refentry><refnamediv><refname>own</refname></refnamediv>\n<refsect1><title>Use</title>\n"
        f"<programlisting>\n{listing}</programlisting></refsect1></refentry>"
    )
    (folder / "own.md").write_text(markdown, encoding="utf-8")
    return [
        (d.rule.removeprefix("example/"), d.line) for d in uncompared(refgen.load(folder).pages[0], CATALOG)
    ]


@pytest.mark.parametrize(
    "comment",
    [
        "// -> 3.0", "//--> 3", "// → 3.0, the greater", "// = > 3.0", "// == 3.0", "// = vec2(3, 1)",
        "// gives 3.0", "// Result: -3", "/* => 3.0 */", "// the greater => 3.0", "// ==> true", "// 3.0",
    ],
)  # fmt: skip
def test_a_near_miss_of_the_mark(tmp_path, comment):
    assert found(tmp_path, f"```glsl\nfloat b;\n{CALL} {comment}\n```") == [("uncompared", 3)]


@pytest.mark.parametrize(
    "comment",
    ["// => 2.0", "// =>", "// <= 1 => 2", "// 2 at most", "// 0..1", "// world -> view", "// see min(a, b)"],
)
def test_a_mark_or_a_remark_is_left_alone(tmp_path, comment):
    assert found(tmp_path, f"```glsl\n{CALL} {comment}\n```") == []


@pytest.mark.parametrize(
    ("language", "findings"),
    [
        ("", [("uncompared", 2)]),
        ("text", [("uncompared", 2)]),
        ("c", [("uncompared", 2)]),
        ("glls", [("language", 1)]),
        ("glsl-compute", [("language", 1)]),
        ("frag", [("language", 1)]),
        ("plto x=0..1", [("language", 1)]),
        ("hlsl", []),
    ],
)
def test_a_result_in_another_fence(tmp_path, language, findings):
    assert found(tmp_path, f"```{language}\n{CALL} // => 3.0\n```") == findings


def test_a_result_in_another_language_is_not_ours(tmp_path):
    assert found(tmp_path, "```js\nMath.max(1, 2) // => 2\n```") == []


def test_a_result_in_a_docbook_listing(tmp_path):
    assert found(tmp_path, listing=f"{CALL}\n// => 3.0") == [("uncompared", 5)]
    assert found(tmp_path, listing=CALL) == []


def test_a_result_stated_for_a_call_that_is_not_assigned(tmp_path):
    assert found(tmp_path, "```glsl\nsqrt(4.0);  // returns 3.0\n```") == [("uncompared", 2)]
