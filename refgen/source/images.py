"""Reads the images that a page shows."""

import re
from pathlib import Path

from lxml import etree

from refgen.inputs import Fingerprints
from refgen.model import Image, Kind, Node
from refgen.source import rules
from refgen.source.folder import Folder, resolve
from refgen.source.problems import Log, Unreadable, excerpt
from refgen.source.urls import is_on_the_web, link

SUFFIXES = (".png", ".svg", ".jpg", ".jpeg", ".gif", ".webp", ".avif")
# An SVG that is opened by itself runs these, with the rights of the site.
_ACTIVE_TAGS = frozenset({"script", "iframe", "embed", "object", "handler"})
_SCRIPT_URL = re.compile(r"(?i)(?:^|;)javascript:")


class ImageReader:
    def __init__(self, folder: Folder, file: Path, inputs: Fingerprints, log: Log) -> None:
        self._folder = folder
        self._file = file
        self._inputs = inputs
        self._log = log
        self._read: dict[Path, bytes] = {}

    def node(self, address: str, alt: str, line: int, base: str = "") -> Node:
        """The image, or else its alternative text. A relative address starts at `base` or at the file."""
        words = (Node(Kind.TEXT, line, text=alt or address),)
        if is_on_the_web(address):  # the site loads nothing from elsewhere
            return link(address, words, line, self._log)
        try:
            path = resolve(address, base or self._file.as_uri())
            if path not in self._read:
                self._read[path] = self._bytes(path)
        except Unreadable as error:
            rule = rules.OUTSIDE if error.rule is rules.OUTSIDE else rules.IMAGE
            self._log.report(rule, line, f"image '{excerpt(address)}': {error.message}")
            return Node(Kind.SPAN, line, words)
        return Node(Kind.IMAGE, line, image=Image(path.name, self._read[path], alt))

    def _bytes(self, path: Path) -> bytes:
        data = self._folder.read(path, self._inputs)
        check_picture(path.suffix, data)
        return data


def check_picture(suffix: str, data: bytes) -> None:
    """Raises Unreadable if the file must not be published as a picture."""
    if suffix.lower() not in SUFFIXES:
        raise Unreadable(rules.IMAGE, f"a page can show only {', '.join(SUFFIXES)} files")
    if not data:
        raise Unreadable(rules.IMAGE, "the file is empty")
    if suffix.lower() == ".svg":
        _check_svg(data)


def _check_svg(data: bytes) -> None:
    try:
        root = etree.fromstring(data, etree.XMLParser(no_network=True))
    except etree.XMLSyntaxError as error:
        raise Unreadable(rules.IMAGE, f"malformed SVG: {excerpt(error.msg, 200)}") from error
    # A style sheet or a default for an attribute can add what the elements do not show.
    adds_markup = re.search(rb"<\?xml-stylesheet|<!ATTLIST", etree.tostring(root.getroottree()))
    if adds_markup or any(map(_is_active, root.iter("*"))):
        raise Unreadable(rules.IMAGE, "the SVG could run a script, so it is not published")


def _is_active(element: etree._Element) -> bool:
    return element.tag.rpartition("}")[2].lower() in _ACTIVE_TAGS or any(
        str(name).lower().startswith("on") or _SCRIPT_URL.search("".join(str(value).split()))
        for name, value in element.items()
    )
