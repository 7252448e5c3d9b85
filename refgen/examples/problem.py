"""A fault in an example."""


class Problem(Exception):
    """`line` counts from 1 in the example's code; 0 is the fence that opens it."""

    def __init__(self, rule: str, line: int, message: str) -> None:
        super().__init__(message)
        self.rule = f"example/{rule}"
        self.line = line
        self.message = message
