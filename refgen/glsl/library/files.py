"""The files of a library, read as one source."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.includes import Includes
from refgen.paths import is_inside, real_path

_VERSION_LINE = re.compile(r"^[ \t]*#[ \t]*version\b[^\r\n]*", re.MULTILINE)


class LibraryFiles(Includes):
    """Each file counts once, however often it is included, so a shared header needs no guard."""

    def __init__(
        self, sources: Sequence[Path], folders: Iterable[Path] = (), *, within: Iterable[Path] = ()
    ) -> None:
        self.sources, self.folders, self.within = tuple(sources), tuple(folders), tuple(within)
        self._by_label = {f"|{position}": source for position, source in enumerate(sources)}
        parents = (source.parent for source in sources)
        super().__init__(sources[0], self.folders, within=(*self.within, *parents))

    @property
    def root(self) -> str:
        """A source that includes them all. It names each by a label, since a path may hold any sign."""
        return "".join(f'#include "{label}"\n' for label in self._by_label)

    def afresh(self) -> "LibraryFiles":
        return LibraryFiles(self.sources, self.folders, within=self.within)

    def short_name(self, file: str) -> str:
        """A file's path within the project, which is the same on every machine."""
        path = Path(file)
        for folder in (*self.within, *self.folders):
            if is_inside(path, folder):
                return real_path(path).relative_to(real_path(folder)).as_posix()
        return path.name

    def find(self, name: str, beside: Path | None) -> Path:
        try:
            return self._by_label.get(name) or super().find(name, beside)
        except GlslError:
            raise GlslError(
                "no such file is beside this one or in an include folder of the project"
            ) from None

    def read(self, path: Path) -> str:
        # Editors want a #version in each file. The library may use what any version has.
        return "" if real_path(path) in self.files else _VERSION_LINE.sub("", super().read(path))
