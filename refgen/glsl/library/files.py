"""The files of a library. Each is found, read and cut into tokens once, however many others include it."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from refgen.glsl.errors import GlslError
from refgen.glsl.lines import LineMap, Place
from refgen.glsl.syntax.includes import Includes
from refgen.glsl.syntax.tokens import Token, logical_lines
from refgen.inputs import Fingerprints
from refgen.paths import real_path

# Each file's lines are counted from a multiple of this, so its tokens are the same wherever it is included.
LINES_PER_FILE = 2**24


class LibraryFiles(Includes):
    def __init__(
        self, sources: Sequence[Path], folders: Iterable[Path] = (), *, within: Iterable[Path] = ()
    ) -> None:
        """`sources` are compiled as one unit. There may be none, if there are `folders`."""
        self.sources, self.folders, self.within = tuple(sources), tuple(folders), tuple(within)
        parents = dict.fromkeys(source.parent for source in sources)
        super().__init__(
            sources[0] if sources else self.folders[-1] / "_", self.folders, within=(*self.within, *parents)
        )
        self.lines = LineMap()
        self._bases = [(real_path(each), each) for each in (*self.folders[::-1], *parents, *self.within)]
        self._homes = [real_path(folder) for folder in (*self.within, *self.folders)]
        self._found: dict[tuple[str, Path | None], tuple[Path | None, Fingerprints]] = {}
        self._tokens: dict[Path, list[list[Token]] | GlslError] = {}
        self._short_names: dict[str, str] = {}

    def search(self, name: str, beside: Path | None, inputs: Fingerprints) -> Path | None:
        """The file for an `#include`. `inputs` gains each path that was tried."""
        if (name, beside) not in self._found:
            self.inputs.used = {}
            try:
                path: Path | None = self.named(self.find(name, beside))
            except GlslError:
                path = None
            self._found[name, beside] = path, self.inputs.used
        path, tried = self._found[name, beside]
        inputs.update(tried)
        return path

    def named(self, path: Path) -> Path:
        """One name for a file, whichever path led to it."""
        real = Path(self.inputs.real(str(path.absolute())))
        for real_folder, folder in self._bases:
            if real.is_relative_to(real_folder):
                return folder / real.relative_to(real_folder)
        return path

    def short_name(self, file: str) -> str:
        """A file's path within the project, which is the same on every machine."""
        if file not in self._short_names:
            real = Path(self.inputs.real(str(Path(file).absolute())))
            home = next((each for each in self._homes if real.is_relative_to(each)), real.parent)
            self._short_names[file] = real.relative_to(home).as_posix()
        return self._short_names[file]

    def tokens(self, path: Path) -> list[list[Token]]:
        """Those of each line. `lines` gives the file and the line of each, and of an error."""
        if path not in self._tokens:
            start = LINES_PER_FILE * (len(self._tokens) + 1)
            self.lines.mark(start + 1, Place(path.as_posix(), 1, 1))
            self._characters = 0  # the limit is for the files of one shader
            try:
                self._tokens[path] = list(logical_lines(self.read(path), start + 1))
            except GlslError as error:
                error.line = start + max(error.line % LINES_PER_FILE, 1)
                self._tokens[path] = error
            self.files.clear()
        if isinstance(found := self._tokens[path], GlslError):
            raise type(found)(found.message, found.line)
        return found
