"""Why some GLSL could not be run."""

from refgen.errors import RefgenError


class GlslError(RefgenError):
    """Invalid GLSL. `line` counts from 1 in the text that was given, and is 0 where there is none."""

    def __init__(self, message: str, line: int = 0, *, undeclared: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.line = line
        self.undeclared = undeclared  # the name, if the mistake is that nothing declares it
        self.file: str | None = None  # an included file, if the line is in one
        self.shader_line = 0  # that of the shader itself, or of its `#include`, once that is known
        self.shader: object = None  # in a ray tracing pipeline, the `Resources` of the shader with that line


class NotEmulated(GlslError):
    """Valid GLSL that the emulator leaves out. The message names the feature."""


class LimitExceeded(GlslError):
    """The work passed one of the emulator's stated limits."""


class LibraryError(GlslError):
    """Invalid GLSL in a project's library. Its text starts with the file and the line."""

    def __init__(self, message: str, line: int, file: str) -> None:
        super().__init__(message, line)
        self.file = file

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"
