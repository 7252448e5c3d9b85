"""Which names are exported, and as what."""

from refgen.glsl.catalog import Catalog
from refgen.model import Kind, Page, Reference
from refgen.source.names import declared_names

_NAMING = (Kind.REFERENCE, Kind.FUNCTION, Kind.VARIABLE)


def exported_names(reference: Reference, catalog: Catalog) -> dict[str, Page]:
    """Each name that a shader or program can use. `noise`, which only heads noise1 to noise4, is not one."""
    found: dict[str, Page] = {}
    for page in reference.pages:
        declared = declared_names(page).keys()
        for name in (name.text for name in page.names):
            is_usable = page.is_generated or name in declared or not declared or name in catalog
            if is_usable and (name not in found or name == page.stem):
                found[name] = page
    return found


def kind_of(name: str, page: Page, catalog: Catalog) -> str:
    if stated := page.kinds.get(name):
        return stated
    if builtin := catalog.lookup(name):
        return builtin.kind
    variables = [variable for variable in page.variables if variable.name == name]
    if any("const" in variable.qualifiers for variable in variables):
        return "constant"
    return "variable" if variables or name.startswith("gl_") else "function"


def see_also(page: Page) -> list[str]:
    section = page.section("seealso")
    nodes = (node for node in section.walk() if node.kind in _NAMING) if section else ()
    own = {page.stem, *(name.text for name in page.names), ""}
    return [name for name in dict.fromkeys(n.target or n.plain.strip() for n in nodes) if name not in own]
