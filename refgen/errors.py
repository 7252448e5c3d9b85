"""The failure that stops a command before it has a result."""


class RefgenError(Exception):
    """refgen could not run: a missing folder, a bad option file, a full disk. The message is for the user."""
