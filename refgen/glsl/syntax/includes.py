"""The files that `#include` names."""

import os
from collections.abc import Iterable
from pathlib import Path

from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_SOURCE_CHARACTERS
from refgen.glsl.syntax.files import read_shader
from refgen.inputs import Inputs
from refgen.paths import is_inside, real_path

_MOST_CHARACTERS = 8 * MAX_SOURCE_CHARACTERS  # a header counts each time that it is included


class Includes:
    """Finds them, and reads none outside the shader's folder and the folders that the user names."""

    def __init__(
        self,
        shader: Path,
        folders: Iterable[Path] = (),
        *,
        within: Iterable[Path] = (),
        prelude: Path | None = None,
    ) -> None:
        """`folders` are searched. Those `within` are not, but a relative name may lead into them."""
        self.shader = shader
        self.prelude = prelude  # is read before the shader's code
        within = [*within, prelude.parent] if prelude else within
        self.files: dict[Path, str] = {}  # the text of each that was read, by its real path
        self.inputs = Inputs()  # every path that was tried
        self._folders = [*folders, shader.parent]
        self._allowed = [real_path(folder) for folder in (*self._folders, *within)]
        self._characters = 0

    def find(self, name: str, beside: Path | None) -> Path:
        """Seek a file in the folder `beside`, then in those given, then in the shader's."""
        folders = filter(None, (beside, *self._folders))
        paths = [Path(os.path.normpath(folder / name.replace("\\", "/").lstrip("/"))) for folder in folders]
        for path in paths:
            is_allowed = any(is_inside(path, folder) for folder in self._allowed)
            self.inputs.add(path, may_read=is_allowed)
            if is_allowed and os.path.isfile(path):  # noqa: PTH113, as it does not raise on a long name
                return path
        raise GlslError("it is not a file within the shader's folder or one that -I names")

    def read(self, path: Path) -> str:
        if (real := real_path(path)) not in self.files:
            try:
                self.files[real] = read_shader(real)
            except OSError as error:
                raise GlslError(error.strerror or str(error)) from None
        self._characters += len(self.files[real])
        if self._characters > _MOST_CHARACTERS:
            raise LimitExceeded(f"the included files pass the limit of {_MOST_CHARACTERS:,} characters")
        return self.files[real]
