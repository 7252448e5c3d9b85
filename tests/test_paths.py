from pathlib import Path

import pytest

from refgen.paths import is_inside, real_path


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("pages", True),
        ("pages/a/../b.xml", True),
        ("pages/../pages-old/a.xml", False),
        ("pages/..", False),
        ("pages/out/a.xml", False),
        ("pages/loop/a.xml", True),
        ("pages/a\0.xml", False),
    ],
)
def test_a_path_is_judged_by_where_it_leads(tmp_path, path, expected):
    (tmp_path / "pages").mkdir()
    (tmp_path / "pages/out").symlink_to(tmp_path)
    (tmp_path / "pages/loop").symlink_to("loop")
    assert is_inside(tmp_path / path, real_path(tmp_path / "pages")) is expected


def test_everything_is_inside_the_root(tmp_path):
    assert is_inside(tmp_path, Path(tmp_path.anchor))
