"""The reference for other programs: JSON with its schema, a Sphinx inventory, and man pages."""

from refgen.export.document import to_json
from refgen.export.json_schema import schema
from refgen.export.man import man_pages
from refgen.export.sphinx import inventory

__all__ = ["inventory", "man_pages", "schema", "to_json"]
