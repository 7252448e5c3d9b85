import pytest

from refgen.model import Kind, MathML
from refgen.source.math_text import math_text
from tests.source.pages import faults, of_kind, read, read_page, refentry, words

X, Y, TWO = "<ci>x</ci>", "<ci>y</ci>", "<cn>2</cn>"
SUM = f"<apply><plus/>{X}{Y}</apply>"


def math_of(folder, text):
    (node,) = of_kind(read_page(folder, refentry(f"<para>{text}</para>")), Kind.MATH)
    return node.math


def walk(math):
    return [math, *(part for child in math.children for part in walk(child))]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        (f"<apply><gt/><apply><abs/>{X}</apply>{TWO}</apply>", "|x| > 2"),
        (f"<apply><times/>{SUM}{TWO}</apply>", "(x + y) ⋅ 2"),
        (f"<apply><minus/>{TWO}{SUM}</apply>", "2 − (x + y)"),
        (f"<apply><minus/>{SUM}</apply>", "−(x + y)"),
        (f"<apply><power/>{SUM}{TWO}</apply>", "(x + y)^2"),
        (f"<apply><divide/>{SUM}<pi/></apply>", "(x + y) / π"),
        ("<apply><root/><csymbol><mi>x</mi><mo>+</mo><mi>2</mi></csymbol></apply>", "sqrt(x + 2)"),
        (f"<apply><root/><degree><cn>3</cn></degree>{X}</apply>", "x^(1/3)"),
        (f"<apply><log/><logbase>{TWO}</logbase>{X}</apply>", "log_2(x)"),
        (f"<apply><max/>{X}<apply><floor/>{Y}</apply></apply>", "max(x, ⌊y⌋)"),
        (f"<apply><selector/>{X}{TWO}</apply>", "x[2]"),
        ("<list><mn>0</mn><infinity/></list>", "[0, ∞]"),
        (f'<interval closure="closed-open">{X}{Y}</interval>', "[x, y)"),
        (f"<vector>{X}{Y}</vector>", "(x; y)"),
        (
            f"<piecewise><piece>{X}{Y}</piece><otherwise>{TWO}</otherwise></piecewise>",
            "{x, if y; 2, otherwise",
        ),
        ("<mfenced><mi>a</mi><mi>b</mi></mfenced>", "(a, b)"),
        (
            '<mfenced open="[" close="" separators="; ,"><mi>a</mi><mi>b</mi><mi>c</mi><mi>d</mi></mfenced>',
            "[a; b, c, d",
        ),
        ("<semantics><mi>a</mi><annotation>a again</annotation></semantics>", "a"),
    ],
)
def test_mathml_becomes_core(tmp_path, markup, text):
    math = math_of(tmp_path, f"<math>{markup}</math>")
    assert math_text(math) == text
    assert all(part.tag.startswith("m") and part.tag != "mfenced" for part in walk(math))


def test_only_listed_tags_and_attributes_survive(tmp_path):
    markup = (
        '<math href="javascript:x"><mi onclick="x" mathvariant="normal" style="color: red">a</mi>'
        '<mspace width="url(x)"/><script>b</script></math>'
    )
    reference = read(tmp_path, {"fold.xml": refentry(markup)})
    assert faults(reference) == [("fold.xml", 5, "xml/unknown-element")]
    children = (
        MathML("mi", "a", attributes=(("mathvariant", "normal"),)),
        MathML("mspace"),
        MathML("mtext", "b"),
    )
    assert of_kind(reference.pages[0], Kind.MATH)[0].math == MathML("math", children=children)


@pytest.mark.parametrize(
    ("tex", "tokens"),
    [
        (r"{180 \times radians} \over \pi", "180 × radians π"),
        (r"edge0 - base\_type", "edge0 − base_type"),
        (r"\mathit{size} + gl_Layer", "size + gl_Layer"),
        (r"\mathrm{exp2}(x)", "exp2 ( x )"),
        (r"a b + 2x", "a b + 2 x"),
        (r"z_{min} + x_i + \dots", "z min + x i + …"),
        (r"\sqrt{v.x} \hspace{2em} \text{if so}", "v . x if\xa0so"),
        (r" x^2 ", "x 2"),
    ],
)
def test_tex_keeps_names_whole(tmp_path, tex, tokens):
    assert " ".join(part.text for part in walk(math_of(tmp_path, f"${tex}$")) if part.text) == tokens


def test_displayed_math(tmp_path):
    text = "<para>$$x$$ $y$</para><informalequation><math><mi>z</mi></math></informalequation>"
    found = of_kind(read_page(tmp_path, refentry(text)), Kind.MATH)
    shown = ("block", (("display", "block"),))
    assert [(node.role, node.math.attributes) for node in found] == [shown, ("", ()), shown]


@pytest.mark.parametrize(
    "text", ["a lone $ sign", "from $5 to $10", "$5-$10", "5 $ or 6 $", "$HOME/$USER", "$$", "5$, or 6$."]
)
def test_money_is_text(tmp_path, text):
    assert words(read_page(tmp_path, refentry(f"<para>{text}</para>"))) == text


def test_a_price_does_not_swallow_the_formula_after_it(tmp_path):
    page = read_page(tmp_path, refentry("<para>$5 buys\n$x &lt; 1$ of it</para>"))
    assert [(node.text, node.line) for node in of_kind(page, Kind.MATH)] == [("x < 1", 6)]


@pytest.mark.parametrize(
    "tex", [r"\nosuch x", r"\frac{a", r"\sqrt{" * 200 + "x" + "}" * 200, "x+" * 2000 + "x"], ids=range(4)
)
def test_bad_tex_keeps_its_text(tmp_path, tex):
    reference = read(tmp_path, {"fold.xml": refentry(f"<para>So\n${tex}$.</para>")})
    assert faults(reference) == [("fold.xml", 6, "xml/tex")]
    assert words(reference.pages[0]) == f"So ${tex}$."
