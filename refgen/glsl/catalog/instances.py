"""Types that take arguments in angle brackets."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from refgen.glsl.catalog.types import Opaque


@dataclass(frozen=True, slots=True)
class Instance(Opaque):
    """A type with its arguments filled in, such as `coopmat<float, 3, 16, 16, 2>`."""

    keyword: str = field(default="", compare=False)
    numbers: Mapping[str, int] = field(default_factory=dict, compare=False)  # its arguments, less the type
    shape: tuple[int, ...] = field(default=(), compare=False)  # the rows and columns, if it can be run
