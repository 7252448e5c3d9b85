import pytest

from refgen.pipeline.jobs import check_paths
from refgen.pipeline.options import JobOptions
from tests.catalog import CATALOG
from tests.checks.pages import STEP, STEP_ROWS, page
from tests.source.pages import findings, write

ES_ROW = [("step", "#newines10#")]


def found(folder, text, file="step.xml"):
    return [f"{each.severity} {each.rule}: {each.message}" for each in findings(folder, {file: text}, "")]


@pytest.mark.parametrize(
    "text",
    [
        page(),
        page(prototypes=STEP[:2], rows=ES_ROW, es=True),
        page(rows=[("step(genType)", "#newin11#"), ("step", "#newin40#")]),
        page(prototypes=[each.replace("edge", "limit") for each in STEP]),
        page(terms=["in edge", "x"]),
    ],
    ids=["whole", "no-doubles-in-essl", "bare-row", "own-names", "in-is-the-default"],
)
def test_a_whole_page_needs_no_overload_of_an_extension(tmp_path, text):
    assert any(overload.addition for overload in CATALOG["step"].overloads)
    assert found(tmp_path, text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (page(prototypes=STEP[:3]), "missing-overload: the page does not declare genDType step(double edge,"),
        (page(prototypes=["vec2 step(vec2 edge, vec2 x)", *STEP[1:]]), "declare genFType step(genFType edge"),
        (page("step, smoothstep"), "missing-overload: the page does not declare genFType smoothstep("),
        (page(prototypes=[*STEP, "float stair(float x)"]), "unknown-name: there is no built-in named stair"),
        (page(prototypes=["genType step(genType x, genType edge)", *STEP[1:]]), "parameter-order: step(x, e"),
        (page(terms=["edge", "inout x"]), "parameter-qualifier: parameter x is described as inout, but"),
        (page(rows=STEP_ROWS[:1]), "missing-row: no row gives the GLSL versions of genDType step("),
        (page(rows=[("step", "#newin11#")]), "missing-row: no row gives the GLSL versions of genDType step("),
        (
            page(rows=[*STEP_ROWS, STEP_ROWS[0]]),
            "repeated-row: the table already has a row for step(genType)",
        ),
    ],
    ids=lambda value: value[:20] if value[0] != "<" else "",
)
def test_an_omission_is_one_warning(tmp_path, text, expected):
    (finding,) = found(tmp_path, text)
    assert finding.startswith("warning ")
    assert expected in finding


@pytest.mark.parametrize(
    "wrong",
    [
        "genType stpe(float edge, genType x)",
        "genType step(flaot edge, genType x)",
        "genType step(int edge, genType x)",
    ],
)
def test_a_wrong_prototype_is_not_also_a_missing_one(tmp_path, wrong):
    (finding,) = found(tmp_path, page(prototypes=[STEP[0], wrong, *STEP[2:]]))
    assert finding.startswith("error prototype/")


def test_a_page_with_no_known_name_gets_one_note(tmp_path):
    text = page("stair", ["float stair(float x)", "int stair(int x)"], ())
    (note,) = found(tmp_path, text, "stair.xml")
    assert note.startswith("note structure/unchecked-page: ")
    assert "stair is neither a built-in" in note


def test_a_name_that_a_project_only_recognises_is_not_unknown(tmp_path, monkeypatch):
    write(tmp_path, {"vendor.def": "[recognised]\nmin4 | AMD_shader_trinary_minmax"})
    monkeypatch.setattr("tests.source.pages.CATALOG", CATALOG.overlaid(tmp_path / "vendor.def"))
    beside = page(prototypes=[*STEP, "float min4(float x)"], text="See <function>min4</function>.")
    assert found(tmp_path, beside, "step.xml") == []
    (note,) = found(tmp_path / "own", page("min4", ["float min4(float x)"], ()), "min4.xml")
    assert note.endswith("refgen knows min4 of GL_AMD_shader_trinary_minmax only by name")


def test_an_extensions_prototype_is_checked(tmp_path):
    text = page("traceRayEXT", ["void traceRayEXT(vec3 origin)"], [("traceRayEXT", "#extin46#")])
    (finding,) = found(tmp_path, text, "traceRayEXT.xml")
    assert finding.startswith("error prototype/no-such-overload")


@pytest.mark.parametrize("name", ["stair", "step"])
def test_a_librarys_page_needs_its_own_overloads_and_no_version_table(tmp_path, name):
    overloads = [f"mat2 {name}(mat2 x)", f"mat3 {name}(mat3 x)"]
    library = "\n".join(f"{each} {{ return x; }}" for each in overloads)
    write(tmp_path, {"refgen.toml": '[library]\nsources = ["own.glsl"]', "own.glsl": library})

    def messages(prototypes):
        write(tmp_path, {f"{name}.xml": page(name, prototypes, ())})
        return [each.message for each in check_paths([tmp_path], JobOptions(emulate=False)).diagnostics]

    assert messages(overloads) == []
    assert messages(overloads[:1]) == [f"the page does not declare {overloads[1]}"]
