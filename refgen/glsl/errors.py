"""Why some GLSL could not be run."""

from refgen.errors import RefgenError


class GlslError(RefgenError):
    """Invalid GLSL. `line` counts from 1 in the text that was given, and is 0 where there is none."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.message = message
        self.line = line


class NotEmulated(GlslError):
    """Valid GLSL that the emulator leaves out. The message names the feature."""


class LimitExceeded(GlslError):
    """The work passed one of the emulator's stated limits."""
