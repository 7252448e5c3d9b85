"""Step one: read a project's settings, its catalog and its pages."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from refgen.errors import RefgenError
from refgen.glsl.catalog import Catalog, bundled_catalog
from refgen.model import Diagnostic, Page, Reference
from refgen.pipeline.config import Config, config_for
from refgen.source import Loader


@dataclass(frozen=True)
class Sources:
    config: Config
    catalog: Catalog
    reference: Reference
    pages: tuple[Page, ...]  # those that were asked for
    diagnostics: tuple[Diagnostic, ...]  # from reading them


class SourceReader:
    """Asked again, it gives the same objects for what has not changed."""

    def __init__(self, source: Path, drafts: Mapping[Path, bytes] | None = None) -> None:
        self._source = source
        self._catalog = bundled_catalog()
        self._loader = Loader(source, self._catalog, drafts)

    def read(self, only: Collection[Path] | None = None) -> Sources:
        """Read every page, and ask for them all or for those that `only` names."""
        config = config_for(self._source)
        reference = self._loader.load()
        pages, diagnostics = reference.pages, reference.diagnostics
        if only is not None:
            chosen = set(map(_without_suffix, only))  # a page and its examples share a stem
            pages = tuple(page for page in pages if _without_suffix(page.file) in chosen)
            diagnostics = tuple(found for found in diagnostics if _without_suffix(found.file) in chosen)
        if not pages and not diagnostics:
            raise RefgenError(f"{self._source} has no pages: no refentry in an .xml, .xhtml or .html file")
        return Sources(config, self._catalog, reference, pages, diagnostics)


def _without_suffix(file: str | Path) -> Path:
    return Path(file).parent.resolve() / Path(file).stem
