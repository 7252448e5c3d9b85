"""The web addresses that a user gives."""

import re
from urllib.parse import quote, urlsplit

from refgen.errors import RefgenError

_HOST = re.compile(r"[\w.\-\[\]:]+")


def is_web_address(url: str, *, whole_site: bool = True) -> bool:
    """Whether it is an absolute HTTP or HTTPS address. That of a whole site has no query or fragment."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    has_tail = whole_site and ("?" in url or "#" in url)
    is_sound = url.isprintable() and _HOST.fullmatch(parts.netloc) is not None
    return parts.scheme in ("http", "https") and is_sound and not has_tail


def site_root(base_url: str) -> str:
    """What goes before a relative URL: nothing, or the base URL, escaped and ending in one slash."""
    if not base_url:
        return ""
    if not is_web_address(base_url):
        raise RefgenError(f"{base_url!a} is not a site's whole address, such as https://example.org/glsl/")
    parts = urlsplit(base_url.strip())
    return f"{parts.scheme}://{parts.netloc}{quote(parts.path, safe='%/:@&+,;=~').rstrip('/')}/"
