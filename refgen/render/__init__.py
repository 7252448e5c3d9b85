"""The model as a static site."""

from refgen.render.renderer import Renderer

__all__ = ["Renderer"]
