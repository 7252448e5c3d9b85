import pytest

from refgen.glsl.emulator import check_shader
from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.includes import Includes
from refgen.glsl.syntax.preprocess import preprocess
from tests.catalog import CATALOG


@pytest.fixture
def includes(tmp_path):
    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        return Includes(tmp_path / "src/main.comp", [tmp_path / "lib"])

    return write


def test_each_token_keeps_its_file_and_line(includes, tmp_path):
    files = {"src/a.glsl": 'a1\n#include "b.glsl"\na3 __LINE__', "lib/b.glsl": "\nb2\n"}
    text = preprocess('m1\n#include "a.glsl"\n#include <b.glsl>\nm4', CATALOG, includes=includes(files))
    a, b = (str(tmp_path / name) for name in files)
    assert [(token.text, *text.lines.place(token.line)) for token in text.tokens] == [
        ("m1", None, 1, 1), ("a1", a, 1, 2), ("b2", b, 2, 2), ("a3", a, 3, 2), ("3", a, 3, 2),
        ("b2", b, 2, 3), ("m4", None, 4, 4),
    ]  # fmt: skip
    assert text.lines.position(4) == text.tokens[-1].line


def test_guards_end_a_circle_of_files(includes):
    files = {
        "src/a.glsl": '#ifndef A\n#define A\n#include "b.glsl"\na\n#endif',
        "src/b.glsl": '#pragma once\n#include "a.glsl"\nb',
    }
    text = preprocess('#include "a.glsl"\n#include "b.glsl"', CATALOG, includes=includes(files))
    assert [token.text for token in text.tokens] == ["b", "a"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\nint x = 1.5;", "must be int"),
        ("\n#error stop", "#error stop"),
        ('\n#include "a.glsl"', "includes itself"),
        ('\n#include "absent.glsl"', "absent.glsl was not read"),
        ('\n#include "../outside.glsl"', "not a file within"),
        (
            "\nuint f() { return subgroupAdd(1u); }\n#extension GL_KHR_shader_subgroup_arithmetic : enable",
            "needs",
        ),
    ],
)
def test_a_mistake_in_an_included_file_has_that_file_and_line(includes, tmp_path, text, cause):
    found = includes({"src/a.glsl": text, "outside.glsl": ""})
    with pytest.raises(GlslError, match=cause) as caught:
        check_shader('#version 460\n\n#include "a.glsl"', None, includes=found, entry=None)
    error = caught.value
    assert (error.file, error.line, error.shader_line) == (str(tmp_path / "src/a.glsl"), 2, 3)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_the_way_an_included_file_was_saved_changes_nothing(tmp_path, encoding):
    (tmp_path / "a.glsl").write_text("// café\n#define A \\\n a\nA", encoding=encoding, newline="\r\n")
    text = preprocess('#include "a.glsl"\nm', CATALOG, includes=Includes(tmp_path / "main.comp"))
    assert [(token.text, text.lines.place(token.line).line) for token in text.tokens] == [("a", 4), ("m", 2)]
