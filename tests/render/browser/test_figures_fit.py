"""Text in a figure is placed by estimate, so a browser checks that it fits."""

from tests.figures.helper import MANUAL_FIGURES, OUR_FIGURES, drawn

CLASHES = """return [...document.querySelectorAll("svg")].flatMap(svg => {
  const frame = svg.viewBox.baseVal;
  // The box of a line of text includes about two units of air above and below.
  const boxes = [...svg.querySelectorAll("text")].map(text => {
    const { x, y, width, height } = text.getBBox();
    return { words: text.textContent, left: x, right: x + width, top: y + 2, bottom: y + height - 2 };
  });
  const outside = a => a.left < 0 || a.top < 0 || a.right > frame.width || a.bottom > frame.height;
  const overlap = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return boxes.filter(a => outside(a) || boxes.some(b => overlap(a, b))).map(a => [svg.ariaLabel, a.words]);
})"""


def test_no_text_is_cut_off_or_lies_on_other_text(chromium_reader):
    figures = [svg for svg in map(drawn, OUR_FIGURES + MANUAL_FIGURES) if isinstance(svg, str)]
    reader = chromium_reader
    reader.driver.get("about:blank")
    reader.js("document.body.innerHTML = arguments[0]", "".join(figures))
    assert reader.js("return document.querySelectorAll('svg').length") == len(figures)
    assert reader.js(CLASHES) == []
