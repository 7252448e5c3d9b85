import pytest

from refgen.spelling import all_nearest, did_you_mean, nearest


@pytest.mark.parametrize(
    ("word", "known", "meant"),
    [
        ("flaot", "float flat int", "float"),
        ("Level", "levels level", "level"),
        ("P", "q p", "p"),
        ("id", "ids n", "ids"),
        ("textureLodProj", "textureProjLod textureLod", "textureProjLod"),
        ("imageRect", "image2DRect image2D", "image2DRect"),
        ("depth", "width height", None),
        ("shaders", "stages", None),
        ("maskIndex", "maskNumber", None),
        ("internalformat", "format", None),
        ("x", "y z xy", None),
        ("up", "uv", None),
        ("", "a", None),
    ],
)
def test_only_a_close_word_is_offered(word, known, meant):
    assert nearest(word, known.split()) == meant
    assert did_you_mean(word, known.split()) == (f"; did you mean {meant}?" if meant else "")


def test_a_tie_is_told():
    assert all_nearest("mux", ["max", "mix", "min"]) == ["max", "mix"]


def test_a_dropped_prefix_is_offered_where_only_one_fits():
    assert did_you_mean("size", ["bufSize", "level"]) == "; did you mean bufSize?"
    assert did_you_mean("target", ["srcTarget", "dstTarget"]) == ""
