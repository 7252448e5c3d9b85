from pathlib import Path
from typing import NamedTuple

FLAGS = [
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

# The pages that are rendered for these tests: one of each shape.
NAMES = (
    "mod",
    "smoothstep",
    "cross",
    "textureGather",
    "texture2D",
    "subgroupInclusiveAdd",
    "gl_WorkGroupID",
    "gl_MaxComputeWorkGroupSize",
    "webgl1-to-webgl2",
)


class Site(NamedTuple):
    folder: Path
    url: str

    @property
    def disk_url(self):
        return self.folder.as_uri() + "/"
