"""Examples, with what running them showed."""

import re
from collections.abc import Mapping

from refgen.addresses import url_of
from refgen.glsl.catalog import Catalog
from refgen.model import Example, ExampleResult
from refgen.render.environment import Templates
from refgen.render.highlight import highlight
from refgen.render.links import Linker

_INPUT = re.compile(r"//\s*<=")


class Examples:
    """Prints the examples of one page, and gathers their pictures."""

    def __init__(
        self,
        results: Mapping[Example, ExampleResult],
        page_file: str,
        linker: Linker,
        templates: Templates,
        catalog: Catalog,
    ) -> None:
        self._catalog = catalog
        self._results = results
        self._stem = page_file.removesuffix(".html")
        self._linker = linker
        self._templates = templates
        self.pictures: dict[str, bytes] = {}
        self.any_live = False

    def html(self, example: Example) -> str:
        result = self._results.get(example) or ExampleResult(example.code, ran=False, caption="")
        picture = None
        if result.picture:
            picture = f"pictures/{self._stem}-{len(self.pictures) + 1}.png"
            self.pictures[picture] = result.picture
        live = result.live and picture is not None
        self.any_live |= live
        return self._templates.fragment(
            "example.html",
            code=highlight(result.code.strip("\n"), self._linker, self._catalog, computed=result.ran),
            result=result,
            caption=re.sub(r"(?i)^not run\W*", "", result.caption),
            picture=picture and url_of(picture),
            live=live,
            has_inputs=_INPUT.search(result.code) is not None,
        )
