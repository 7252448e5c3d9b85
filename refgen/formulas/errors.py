"""Why a formula gets no verdict."""


class Unread(Exception):
    """A formula cannot be tied to a claim, or cannot be run. The message says why."""
