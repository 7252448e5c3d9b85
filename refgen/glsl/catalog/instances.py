"""Types that take arguments in angle brackets."""

from dataclasses import dataclass, field

from refgen.glsl.catalog.types import Opaque


@dataclass(frozen=True, slots=True)
class Instance(Opaque):
    """A type with its arguments filled in, such as `coopmat<float, 3, 16, 16, 2>`."""

    keyword: str = field(default="", compare=False)
    numbers: tuple[int, ...] = field(default=(), compare=False)  # the arguments that are not types
    shape: tuple[int, ...] = field(default=(), compare=False)  # the rows and columns, if it can be run
