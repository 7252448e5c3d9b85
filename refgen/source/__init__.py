"""Reads pages in every dialect into the model. No XML element leaves this package."""

from refgen.source.loader import load, peek

__all__ = ["load", "peek"]
