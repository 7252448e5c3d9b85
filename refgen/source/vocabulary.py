"""The DocBook elements that refgen knows in prose, by what becomes of each."""

from functools import lru_cache

from refgen.model import Kind
from refgen.source.placeholders import EXAMPLES_TAG
from refgen.source.tree import INFO, LISTINGS, SECTIONS
from refgen.spelling import nearest


def _each(kind: Kind, tags: str) -> dict[str, Kind]:
    return dict.fromkeys(tags.split(), kind)


KINDS = {
    "parameter": Kind.PARAMETER,
    "varname": Kind.VARIABLE,
    "superscript": Kind.SUPERSCRIPT,
    "subscript": Kind.SUBSCRIPT,
    **_each(Kind.FUNCTION, "function methodname"),
    **_each(Kind.CONSTANT, "constant symbol errorcode errorname"),
    **_each(Kind.CODE, "code literal type modifier initializer filename command option envar token tag"),
    **_each(Kind.CODE, "structname structfield classname userinput computeroutput returnvalue uri email"),
    **_each(Kind.CODE, "sgmltag systemitem property markup interfacename exceptionname package prompt"),
    **_each(Kind.EMPHASIS, "emphasis replaceable firstterm glossterm citetitle foreignphrase wordasword"),
    **_each(Kind.SPAN, "phrase acronym abbrev application productname mathphrase refentrytitle errortext"),
    **_each(Kind.SPAN, "lineannotation citation personname orgname year holder keycap hardware"),
    **_each(Kind.SPAN, "guilabel guibutton guimenu guimenuitem productnumber"),
    **_each(Kind.PARAGRAPH, "para simpara attribution funcsynopsisinfo"),
}
# Elements that add nothing to what is in them.
TRANSPARENT = frozenset(
    {*SECTIONS, "inlineequation", "example", "informalexample", "formalpara", "figure", "informalfigure"}
    | {*INFO, "anchor", "funcsynopsis", "caption", "textobject", "legalnotice", "abstract", EXAMPLES_TAG}
    | {"screenshot"}
)
ADMONITIONS = frozenset(
    {"note", "warning", "caution", "important", "tip", "blockquote", "sidebar", "epigraph"}
)
LISTS = {
    **dict.fromkeys(("itemizedlist", "simplelist", "stepalternatives"), ""),
    **dict.fromkeys(("orderedlist", "procedure", "substeps"), "ordered"),
}
NUMERATIONS = {"loweralpha": "a", "upperalpha": "A", "lowerroman": "i", "upperroman": "I"}
BRACKETS = {"quote": "“”", "manvolnum": "()", "optional": "[]"}
TRADEMARKS = {"copyright": "©", "registered": "®", "service": "℠"}


@lru_cache(maxsize=256)
def nearest_tag(tag: str) -> str | None:
    others = ("citerefentry", "variablelist", "title", "bridgehead", "footnote", "mediaobject")
    return nearest(tag, (*KINDS, *TRANSPARENT, *LISTINGS, *ADMONITIONS, *LISTS, *BRACKETS, *others))
