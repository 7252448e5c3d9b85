"""Why a formula gets no verdict."""

from refgen.glsl.errors import GlslError


class Unread(Exception):
    """A formula cannot be tied to a claim, or cannot be run. The message says why."""


class UndefinedName(Unread):
    """A formula uses a name that nothing defines, which is an error if the formula is surely meant as one."""

    def __init__(self, message: str, name: str) -> None:
        super().__init__(message)
        self.name = name


class MissingOperand(GlslError):
    def __init__(self, operator: str, side: str = "follows") -> None:
        super().__init__(f"nothing {side} the {operator}")


class OtherOverload(Exception):
    """An identity does not call the overload that it was to be run for."""
