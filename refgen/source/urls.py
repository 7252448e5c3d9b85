"""Which URLs may become links."""

import re
from urllib.parse import unquote

from refgen.model import Kind, Node
from refgen.source import rules
from refgen.source.problems import Log, excerpt

_ON_THE_WEB = re.compile(r"(?:https?://|ftp://|mailto:)[^\x00-\x1f\x7f]+", re.IGNORECASE)
_ANCHOR = r"[\w.:\u0300-\U0010ffff-]"  # \w alone lacks combining marks, such as the vowel signs of Hindi
_PAGE = re.compile(rf"(?:\./)?(?P<name>\w[\w .+-]*?)(?:\.(?:x?html|md|xml))?(?:#(?P<fragment>{_ANCHOR}*))?")
_SECTION = re.compile(rf"#{_ANCHOR}+")


def is_on_the_web(url: str) -> bool:
    return _ON_THE_WEB.fullmatch(url) is not None


def link(url: str, children: tuple[Node, ...], line: int, log: Log) -> Node:
    """A link to the web, to a section of this page or to another page. Anything else is just text."""
    url = url.strip()
    if is_on_the_web(url) or url == "index.html":
        return Node(Kind.LINK, line, children, target=url)
    if _SECTION.fullmatch(unquote(url)):
        return Node(Kind.LINK, line, children, target=unquote(url))
    if page := _PAGE.fullmatch(unquote(url)):
        return Node(Kind.REFERENCE, line, children, target=page["name"], fragment=page["fragment"] or "")
    log.report(
        rules.UNSAFE_LINK, line, f"'{excerpt(url)}' is neither a page nor a web address, so not a link"
    )
    return Node(Kind.SPAN, line, children)
