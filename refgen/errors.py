"""The failure that stops a command before it has a result."""

from typing import Any


class RefgenError(Exception):
    """refgen could not run: a missing folder, a bad option file, a full disk. The message is for the user."""

    def __reduce__(self) -> tuple[Any, ...]:
        """A helper process sends it back. By default `__init__` would be called with the message alone."""
        return type(self).__new__, (type(self), *self.args), self.__dict__
