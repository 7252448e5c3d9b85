from dataclasses import replace

import pytest

from refgen.model import Evidence, Example, Kind, Reference, Variable
from refgen.render.links import MAX_REFERRERS
from refgen.render.renderer import Renderer
from refgen.source import load
from tests.catalog import CATALOG
from tests.render.helper import faults, links, main_of, node, page, para, ref, render, section, soup, words

GUIDE = page("tour", names=[], title="A tour", is_guide=True)
OTHERS = (page("step"), page("dFdx", names=["dFdx", "dFdy"]), page("gl_FragCoord"), GUIDE)


def link(target, text="here"):
    return node(Kind.LINK, text, target=target)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (node(Kind.FUNCTION, "step"), [("step", "step.html")]),
        (node(Kind.FUNCTION, "dFdy"), [("dFdy", "dFdx.html")]),
        (node(Kind.CODE, "step"), [("step", "step.html")]),
        (node(Kind.CODE, "step(a, b)"), [("step", "step.html")]),
        (node(Kind.CODE, "gl_FragCoord.x"), [("gl_FragCoord", "gl_FragCoord.html")]),
        (node(Kind.CODE, "step + a.step(1)"), []),
        (node(Kind.CODE, "tour"), []),
        (node(Kind.PARAMETER, "step"), []),
        (node(Kind.PARAMETER, "gl_FragCoord"), [("gl_FragCoord", "gl_FragCoord.html")]),
        ("one step, then dFdy.", [("dFdy", "dFdx.html")]),
        (node(Kind.LISTING, "float step = step(a, b); // dFdx(a)"), [("step", "step.html")]),
        (node(Kind.FUNCTION, "own"), []),
        (ref("nowhere"), []),
        (ref("tour"), [("A tour", "tour.html")]),
        (node(Kind.REFERENCE, "here", target="dFdy"), [("here", "dFdx.html")]),
        (link("#description"), [("here", "#description")]),
        (link("#gone"), []),
        (link("index.html"), [("here", "index.html")]),
        (link("gone.html"), []),
        (link("javascript:alert(1)"), []),
        (link("https://example.org/?a=1&b=2"), [("here", "https://example.org/?a=1&b=2")]),
        (link("index.html", node(Kind.CODE, "step")), [("step", "index.html")]),
    ],
)  # fmt: skip
def test_what_becomes_a_link(content, expected):
    assert (
        links(main_of(page("own", para(content)), *OTHERS, emulate=True).select_one("#description"))
        == expected
    )


def test_see_also_gives_summaries_and_keeps_a_name_with_no_page():
    see_also = section("seealso", para(ref("step"), ", ", ref("nowhere")))
    listed = main_of(page("own", sections=[see_also]), *OTHERS).select_one("#seealso")
    assert [words(item) for item in listed.select("li")] == ["step does a thing", "nowhere"]
    assert links(listed) == [("step", "step.html")]


def test_see_also_with_prose_keeps_it():
    see_also = section("seealso", para(ref("step"), " with two edges"))
    assert (
        words(main_of(page("own", sections=[see_also]), *OTHERS).select_one("#seealso p"))
        == "step with two edges"
    )


def test_referrers_are_those_that_mention_a_name_outside_examples():
    example = node(Kind.EXAMPLE, example=Example("c.md", 1, "dFdx(x);"))
    pages = page("b", para(ref("dFdy"))), page("a", para(node(Kind.FUNCTION, "dFdx"))), page("c", example)
    main = main_of(page("dFdx", para(ref("dFdy")), names=["dFdx", "dFdy"]), *pages)
    assert links(main.select_one("#referenced-by")) == [("a", "a.html"), ("b", "b.html")]


def test_a_long_list_of_referrers_goes_on_in_a_page_of_its_own():
    fans = [page(f"fan{number}", para(ref("star"))) for number in range(MAX_REFERRERS + 5)]
    files = render(page("star"), *fans)
    assert faults(files) == []
    *listed, (_, whole) = links(soup(files, "star.html").select_one("#referenced-by"))
    assert len(listed) == MAX_REFERRERS
    assert len(soup(files, whole).select(".names a")) == len(fans)


def test_a_page_does_not_grow_with_the_site():
    crowd = [page(f"other{number}") for number in range(50)]
    assert main_of(page("mix"), *crowd).parent == main_of(page("mix")).parent


def test_a_link_to_one_of_many_names_goes_to_its_line():
    names = [f"gl_MaxThing{number}" for number in range(12)]
    limits = page("limits", names=names, variables=tuple(Variable(name, "int", 1) for name in names))
    main = main_of(page("own", para(ref("gl_MaxThing7"))), limits)
    assert links(main.select_one("#description")) == [("gl_MaxThing7", "limits.html#gl_MaxThing7")]


OWN = page(
    "own", para(node(Kind.CODE, "dFdy"), ref("tour")), sections=[section("seealso", para(ref("step")))]
)


@pytest.mark.parametrize(
    ("others", "changes"),
    [
        ((*OTHERS, page("unrelated", family="far")), False),
        ((page("step", para("Reworded.")), *OTHERS[1:]), False),
        ((page("step", summary="reworded"), *OTHERS[1:]), True),
        ((page("step", para(ref("own"))), *OTHERS[1:]), True),
        ((*OTHERS, page("dFdy")), True),
        ((*OTHERS[:-1], replace(GUIDE, title="A trip")), True),
        (OTHERS[1:], True),
    ],
)
def test_inputs_change_exactly_when_the_page_does(others, changes):
    before, after = Renderer(Reference((OWN, *OTHERS)), CATALOG), Renderer(Reference((OWN, *others)), CATALOG)
    assert len({before.page_inputs(OWN), after.page_inputs(OWN)}) == 1 + changes
    assert (before.page_files(OWN, Evidence()) != after.page_files(OWN, Evidence())) == changes


def guide_from(tmp_path, **guides):
    (tmp_path / "guides").mkdir()
    for stem, text in guides.items():
        (tmp_path / "guides" / f"{stem}.md").write_text(text)
    return load(tmp_path, CATALOG).pages


def test_a_word_that_a_section_explains_does_not_link_to_a_function_of_that_name(tmp_path):
    text = (
        "# Tour\n\nA tour.\n\n## Images\n<!-- explains: texture2DArray, all -->\n\n`texture2D` and `all`.\n\n"
        "## Calls\n\n`texture2D` and `all`.\n"
    )
    main = main_of(*guide_from(tmp_path, tour=text), page("texture2D"), page("all"))
    assert links(main.select_one("#images")) == [("texture2D", "tour.html#texture2DArray")]
    assert links(main.select_one("#calls")) == [("texture2D", "texture2D.html"), ("all", "all.html")]


def test_a_link_to_a_guide_goes_to_the_term_or_heading_that_its_text_names(tmp_path):
    texts = ["`flat`", "second part", "b", "more"]
    first = "# A\n\nFirst.\n\n" + " ".join(f"[{text}](b.html)" for text in texts) + " [flat](b.html#one)\n"
    second = "# B\n\nSecond.\n\n## One\n<!-- explains: b, flat -->\n\nText.\n\n## Second part\n\nText.\n"
    main = main_of(*guide_from(tmp_path, a=first, b=second))
    urls = [url for _, url in links(main.select_one("#overview"))]
    assert urls == ["b.html#flat", "b.html#second-part", "b.html", "b.html", "b.html#one"]
