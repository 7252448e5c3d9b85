"""What a project's settings add to its pages: an introduction, a footer, pictures and edit links."""

import re
from pathlib import Path

from markdown_it import MarkdownIt
from markupsafe import Markup

from refgen.addresses import url_of
from refgen.bundled import PAGES
from refgen.errors import RefgenError
from refgen.model import Page
from refgen.settings import SiteSettings

_NOT_RELATIVE = re.compile(r"[/#]|[A-Za-z][A-Za-z0-9+.-]*:")
_MAX_LINK_CHARACTERS = 2**20  # each use of a link reference repeats its address and title
_MAX_SHORT_TITLE = 16  # the limit of OpenSearch


class Branding:
    def __init__(self, site: SiteSettings) -> None:
        self._site = site
        self.title = site.title
        self.short_title = site.title[:_MAX_SHORT_TITLE].rstrip()
        self.logo = f"assets/logo{site.logo[0]}" if site.logo else ""
        self._footers: dict[str, Markup] = {}

    def files(self) -> dict[str, bytes]:
        files = {f"assets/{name}": content for name, content in self._site.theme_files.items()}
        return files | ({self.logo: self._site.logo[1]} if self._site.logo else {})

    def intro(self) -> Markup:
        return self._html("intro", self._site.intro, "")

    def footer(self, root: str) -> Markup:
        if root not in self._footers:
            self._footers[root] = self._html("footer", self._site.footer, root + self._site.top)
        return self._footers[root]

    def edit_url(self, page: Page) -> str:
        """Empty if there is none, as for a page that came with refgen."""
        if not self._site.edit_url:
            return ""
        path, folder = Path(page.file).resolve(), self._site.folder.resolve()
        if not path.is_relative_to(folder) or (self._site.has_builtins and path.is_relative_to(PAGES)):
            return ""
        return self._site.edit_url.replace("{path}", url_of(path.relative_to(folder).as_posix()))

    def _html(self, setting: str, markdown: str, root: str) -> Markup:
        """Its relative links start at the top of the site, to which `root` leads."""
        if not markdown:
            return Markup()
        parser = MarkdownIt("js-default").disable("image")  # this preset prints HTML as text
        tokens = parser.parse(markdown)
        links = [child for token in tokens for child in token.children or () if child.type == "link_open"]
        if sum(len(str(value)) for link in links for value in link.attrs.values()) > _MAX_LINK_CHARACTERS:
            cause = f"its links expand to more than {_MAX_LINK_CHARACTERS:,} characters"
            raise RefgenError(f"{self._site.folder / 'refgen.toml'}: {setting}: {cause}")
        for link in links:
            if not _NOT_RELATIVE.match(href := str(link.attrs["href"])):
                link.attrs["href"] = root + href
        return Markup(parser.renderer.render(tokens, parser.options, {}))
