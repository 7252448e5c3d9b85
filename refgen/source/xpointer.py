"""Selects the part of a file that an XInclude's `xpointer` names."""

import re

from lxml import etree

from refgen.source.parsing import XmlElement

_NAMESPACE = re.compile(r"xmlns\(\s*(\w+)\s*=\s*([^()\s]+)\s*\)")
_NAME = r"[\w.:-]+"
_LITERAL = r"""(?:'[^']*'|"[^"]*")"""
_TEST = rf"(?:\d+|last\(\)|position\(\)\s*[<>!]?=?\s*\d+|(?:@{_NAME}|local-name\(\))(?:\s*!?=\s*{_LITERAL})?)"
_STEP = rf"(?:node\(\)|text\(\)|\*|[\w-]+(?::[\w*-]+)?)(?:\[\s*{_TEST}(?:\s+(?:and|or)\s+{_TEST})*\s*\])*"
# Whole XPath can take for ever, so only paths that go down are evaluated.
_DOWNWARD_PATH = re.compile(rf"(?:/{_STEP})*(?://{_STEP})?(?:/{_STEP})*")


def select(root: XmlElement, pointer: str) -> list[XmlElement | str]:
    """Raises ValueError for a pointer that is not understood."""
    if not pointer:
        return [root]
    path = _as_path(_NAMESPACE.sub("", pointer).strip())
    if len(path) > 500 or not _DOWNWARD_PATH.fullmatch(path):
        raise ValueError("only an id, element() and a downward xpointer() path are understood")
    try:
        found = root.xpath(path, namespaces=dict(_NAMESPACE.findall(pointer)), smart_strings=False)
    except etree.XPathError as error:
        raise ValueError(str(error)) from error
    assert isinstance(found, list)
    return [item for item in found if isinstance(item, str | XmlElement)]


def _as_path(pointer: str) -> str:
    if match := re.fullmatch(r"xpointer\((.*)\)", pointer, re.DOTALL):
        return re.sub(r"""^id\(['"]([\w.-]+)['"]\)""", lambda found: _by_id(found[1]), match[1].strip())
    if match := re.fullmatch(r"element\(([\w.-]*)((?:/\d+)*)\)", pointer):
        return (_by_id(match[1]) if match[1] else "") + re.sub(r"\d+", r"*[\g<0>]", match[2])
    return _by_id(pointer)


def _by_id(name: str) -> str:
    return f"//*[@xml:id='{name}' or @id='{name}']"
