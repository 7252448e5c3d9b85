"""The versions and stages of the two languages."""

from typing import Literal

ShadingLanguage = Literal["glsl", "essl"]

# Oldest first. Every version has the form D.DD, so strings compare as versions do.
VERSIONS: dict[ShadingLanguage, tuple[str, ...]] = {
    "glsl": ("1.10", "1.20", "1.30", "1.40", "1.50", "3.30",
             "4.00", "4.10", "4.20", "4.30", "4.40", "4.50", "4.60"),
    "essl": ("1.00", "3.00", "3.10", "3.20"),
}  # fmt: skip

# The ESSL version that each WebGL version uses.
WEBGL = {"webgl1": "1.00", "webgl2": "3.00"}

STAGES = ("vertex", "tess_control", "tess_evaluation", "geometry", "fragment", "compute")
