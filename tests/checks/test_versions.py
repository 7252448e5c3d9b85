import pytest
from hypothesis import given
from hypothesis import strategies as st

from refgen.checks import check_alone
from refgen.model import Cell, Kind, Name, Node, Page, Section, VersionRow, VersionTable
from tests.catalog import CATALOG

VERSIONS = CATALOG.versions
CELLS = {"Y": Cell.YES, "-": Cell.NO, "e": Cell.EXTENSION, "x": Cell.REMOVED}


def since(version, columns=VERSIONS["glsl"]):
    return "".join("Y" if column >= version else "-" for column in columns)


def findings(names, rows, language=None, columns=None):
    """`rows` maps each label to its cells: four for ESSL, or a first GLSL version."""
    rows = {label: since(cells) if "." in cells else cells for label, cells in rows.items()}
    language = language or ("essl" if len(next(iter(rows.values()))) == 4 else "glsl")
    listed = tuple(
        VersionRow(label, tuple(map(CELLS.get, rows[label])), 11 + n) for n, label in enumerate(rows)
    )
    table = VersionTable(language, columns or VERSIONS[language], listed, 10)
    section = Section("versions", "", (Node(Kind.VERSION_TABLE, 10, table=table),), "p.xml", 9)
    page = Page("p", "p.xml", 1, "", "", tuple(Name(name, 2) for name in names.split()), (section,))
    found = (each for each in check_alone(page, CATALOG) if each.rule.startswith("version/"))
    return [f"{each.line} {each.rule.removeprefix('version/')}: {each.message}" for each in found]


@pytest.mark.parametrize(
    ("names", "rows"),
    [
        ("abs", {"abs (genType)": "1.10", "abs (genIType)": "1.30", "abs": "4.00"}),
        ("mix", {"mix(genType, genBType)": "1.30", "mix(genIType), mix(genUType), mix(genBType)": "4.50"}),
        ("mix", {"mix (genType)": "YYYY", "mix (genBType)": "-YYY", "mix(genDType)": "----"}),
        ("inverse", {"inverse (float)": "1.40", "inverse (genDType)": "4.00"}),
        ("texture", {"texture": "1.30", "texture (gsampler2DRect{Shadow})": "1.40"}),
        ("imageAtomicExchange", {"imageAtomicExchange (uint and int data)": "4.20"}),
        ("imageAtomicExchange", {"imageAtomicExchange (float data)": "4.50"}),
        ("dFdx dFdxFine dFdxCoarse", {"dFdx()": "1.10", "dFdx{Fine, Coarse}": "4.50"}),
        ("gl_Layer", {"gl_Layer (geometry stage)": "1.50", "gl_Layer": "4.30"}),
        ("gl_PrimitiveID", {"gl_PrimitiveID (Tessellation Control and Evaluation Languages)": "4.00"}),
        ("barrier", {"barrier (tessellation control shader)": "---Y", "barrier (compute)": "--YY"}),
        ("gl_BoundingBox", {"gl_BoundingBox[]": "---Y"}),
        ("dFdx", {"dFdx": "eYYY"}),
        ("dFdx", {"dFdx": "-YYY"}),
        ("texture2D", {"texture2D": "Yxxx"}),
        ("texture2D", {"texture2D": "Y---"}),
        ("texture3D", {"texture3D": "exxx"}),
        ("subgroupAdd", {"subgroupAdd": "--ee"}),
        ("foldACME", {"anything at all": "1.10"}),
    ],
)
def test_a_right_table_is_left_alone(names, rows):
    assert findings(names, rows) == []


def test_a_bare_name_is_dated_by_its_first_overload_that_has_no_row():
    assert findings("abs", {"abs": "YYYY"}) == []  # although ESSL has no doubles
    (late,) = findings("abs", {"abs": "-YYY"})
    assert "came in ESSL 1.00" in late
    (early,) = findings("abs", {"abs (genType)": "YYYY", "abs": "YYYY"})
    assert "came in ESSL 3.00" in early


@pytest.mark.parametrize(
    ("names", "rows", "expected"),
    [
        (
            "step",
            {"step (genType)": "1.30"},
            "11 first-version: step(genType) came in GLSL 1.10, but the row says 1.30",
        ),
        ("sinh", {"sinh": "YYYY"}, "11 first-version: sinh came in ESSL 3.00, but the row says 1.00"),
        ("sinh", {"sinh": "----"}, "11 first-version: sinh came in ESSL 3.00, but the row marks no version"),
        ("noise1", {"noise1": "-YYY"}, "11 first-version: noise1 is in no core ESSL, but the row says 3.00"),
        (
            "dFdx",
            {"dFdx": "YYYY"},
            "11 first-version: dFdx came in ESSL 3.00 (1.00 needs GL_OES_standard_der",
        ),
        ("abs", {"abs(genType)": "1.10", "abs": "1.10"}, "12 first-version: abs came in GLSL 1.30"),
        ("abs", {"abs(genType, genIType)": "1.10"}, "11 first-version: abs(genIType) came in GLSL 1.30"),
        ("gl_Layer", {"gl_Layer (geometry, fragment)": "1.50"}, "11 first-version: gl_Layer (fragment) came"),
        (
            "sin",
            {"sin": "YY-Y"},
            "11 wrong-cell: sin is in the core of ESSL 3.10, but the row marks it as miss",
        ),
        (
            "sin",
            {"sin": "Yxxx"},
            "11 wrong-cell: sin is in the core of ESSL 3.00, but the row marks it as remo",
        ),
        (
            "sinh",
            {"sinh": "eYYY"},
            "11 wrong-cell: sinh is not in ESSL 1.00, but the row says that an extens",
        ),
        (
            "sinh",
            {"sinh": "xYYY"},
            "11 wrong-cell: sinh is not in ESSL 1.00, but the row marks it as removed",
        ),
        ("texture2D", {"texture2D": "YYYY"}, "11 wrong-cell: texture2D was removed in 3.00"),
        ("subgroupOr", {"subgroupOr": "-eee"}, "11 wrong-cell: subgroupOr is not in ESSL 3.00"),
        (
            "findLSB",
            {"findMSB": "4.00"},
            "11 other-name: the row is named findMSB, but the page is about findLSB",
        ),
        ("min max", {"mux": "1.10"}, "11 other-name: the row is named mux, but the page is about max"),
        (
            "texture",
            {"texture (gsampler2DMS)": "1.50"},
            "11 no-such-overload: the row is for texture(gsampler2DMS)",
        ),
        ("dFdx", {"dFdx (vertex)": "1.10"}, "11 no-such-overload: the row is for dFdx (vertex)"),
        (
            "sin",
            {"sin (half)": "1.10"},
            "11 unread: the row for sin(half) was not checked: unknown type half",
        ),
        ("sin", {"all the forms": "1.10"}, "11 unread: the row for all the forms was not checked"),
        ("sin", {"": "1.10"}, "11 unread: the row for nothing was not checked"),
    ],
)
def test_a_fault_is_reported_once(names, rows, expected):
    (finding,) = findings(names, rows)
    assert finding.startswith(expected)


def test_a_table_is_judged_on_its_own_columns():
    columns = ("4.3", "4.40", "4.50")
    assert findings("sin anyInvocation", {"sin": "YYY", "anyInvocation": "---"}, columns=columns) == []
    assert "came in GLSL 4.60" in findings("anyInvocation", {"anyInvocation": "--Y"}, columns=columns)[0]
    assert findings("sin", {"sin": "Y-"}, columns=("4.60", "9.90")) == [
        "10 unread: not checked: GLSL has no version 9.90"
    ]


def test_the_apis_tables_are_left_alone():
    assert findings("sin", {"sin": "-Y"}, "gl", ("2.0", "2.1")) == []


PIECES = ["mix", "gl_Layer", "(", ")", "{", "}", ",", " ", "[", "]", "genType", " and ", "float a", "vertex"]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_no_label_passes_with_an_impossible_row(label):
    assert findings("mix gl_Layer", {label: "Y-Y-"}) != []
