import pytest

from tests.render.helper import faults


@pytest.mark.parametrize(
    "html",
    [
        '<a href="gone.html">x</a>',
        '<a href="a.html#gone">x</a>',
        '<a href="javascript:x">x</a>',
        '<script src="https://example.org/x.js"></script>',
        "<p><div></div></p>",
        "<a><a></a></a>",
        "<div><li></li></div>",
        '<p id="x"></p><p id="x"></p>',
        '<p onclick="x"></p>',
        "<p>",
        "</p>",
    ],
)
def test_the_site_checker_can_fail(html):
    assert len(faults({"a.html": html.encode()})) == 1
