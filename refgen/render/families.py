"""The group of the index that each page belongs to."""

import re

from refgen.glsl.table import lookup
from refgen.model import Page
from refgen.render.memo import per_page

# The index lists these in this order, and then any other folder under its own name.
_TITLES = {
    "guides": "Guides",
    "common": "Common",
    "trigonometry": "Trigonometry",
    "exponential": "Exponential",
    "geometric": "Geometric",
    "matrix": "Matrix",
    "relational": "Vector comparison",
    "integer": "Integers and bits",
    "packing": "Packing",
    "functions": "General functions",
    "texture": "Textures",
    "image": "Images",
    "derivatives": "Derivatives",
    "interpolation": "Interpolation",
    "primitives": "Primitives",
    "stage": "Functions of one stage",
    "variables": "Variables",
    "compute": "Compute IDs",
    "atomic": "Atomics",
    "barriers": "Barriers",
    "subgroup": "Subgroups",
    "limits": "Limits",
    "legacy": "Legacy",
    "noise": "Noise",
    "compatibility": "Compatibility profile",
    "api": "OpenGL API",
    "other": "Other pages",
}
_ORDER = {title: index for index, title in enumerate(_TITLES.values())}

# For a source with no folders: the family that the form of a name suggests. The first match counts.
_BY_NAME = {
    r"gl[A-Z]": "api",
    r"(gl_(Num)?S|s)ubgroup": "subgroup",
    r"gl_M(ax|in)": "limits",
    r"gl_": "variables",
    r"tex(ture|el)|shadow": "texture",
    r"image": "image",
    r"atomic": "atomic",
    r".*[bB]arrier": "barriers",
    r"(un)?pack": "packing",
}


@per_page
def family(page: Page) -> str:
    """Its title."""
    folder = "guides" if page.is_guide else page.family or _guess(page)
    words = re.sub(r"[-_]", " ", folder).replace("/", ": ")
    return _TITLES.get(folder) or words[0].upper() + words[1:]


def family_order(title: str) -> tuple[int, str]:
    return _ORDER.get(title, len(_ORDER)), title


def family_anchor(title: str) -> str:
    return title.replace(" ", "-")


def _guess(page: Page) -> str:
    name = page.names[0].text if page.names else page.stem
    for pattern, folder in _BY_NAME.items():
        if re.match(pattern, name):
            return folder
    if builtin := lookup(name):
        return "stage" if len(builtin.stages) == 1 else "functions"
    return "other"
