"""Reads pages in every dialect into the model. No XML element leaves this package."""

from pathlib import Path

from refgen.glsl.catalog import Catalog
from refgen.model import Reference
from refgen.source.loader import Loader

__all__ = ["Loader", "load"]


def load(path: Path, catalog: Catalog) -> Reference:
    """The pages below a folder, or those beside a file."""
    return Loader(path, catalog).load()
