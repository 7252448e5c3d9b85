"""What stops an example besides invalid GLSL. Line 0 is the fence that opens it."""

from refgen.glsl.errors import GlslError


class OptionError(GlslError):
    """The words on the fence are wrong, or ask for what the shader cannot give."""


class MarkError(GlslError):
    """A `// =>` or `// <=` has no value to show or set."""
