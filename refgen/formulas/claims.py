"""What a page asserts, whichever notation it used."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from refgen.formulas.tokens import Tokens
from refgen.model import Node

RESULT = "result"  # the name that stands for a function's result on any page


class Unread(Exception):
    """A formula cannot be tied to a claim, or cannot be run. The message says why."""


class Form(Enum):
    VALUE = auto()  # the body is an expression for the result
    IDENTITY = auto()  # the body equals `left`, and one of them uses the result
    STATEMENTS = auto()  # the body computes the result
    FUNCTION = auto()  # the body is that of a whole function
    UNTIED = auto()  # nothing says what the body is the value of


class Argument(NamedTuple):
    """A parameter as a formula prints it. The type may be left out."""

    name: str
    type: str = ""
    direction: str = "in"


@dataclass(frozen=True)
class Formula:
    form: Form
    text: str
    line: int
    block: Node
    body: Tokens
    label: str = ""  # the built-in that it is said to define
    left: Tokens = ()
    signature: tuple[Argument, ...] | None = None
    returns: str = ""  # of a whole function
    helpers: Tokens = ()  # what comes before a whole function
    indices: tuple[str, ...] = ()  # the subscripts of the result, where it is given for each component
    target: str = ""  # the `out` parameter that it gives, or the name that it uses for the result
    condition: Tokens = ()  # it claims nothing where this is false
    definitions: Mapping[str, Tokens] = field(default_factory=dict)  # of the names that it uses
    some_overloads: bool = False  # words that we cannot read say which overloads it is for
    is_guess: bool = False  # nothing says that it is the result, so a mismatch is no fault


@dataclass(frozen=True)
class UndefinedIf:
    """A sentence that says for which inputs the result is undefined."""

    condition: Tokens  # empty where it is given in words that we cannot read
    line: int
    label: str = ""
    words: str = ""  # the condition, where it is on the parameters but cannot be read


@dataclass
class Glossary:
    """What a page's prose says of the names in its formulas."""

    meanings: dict[str, str] = field(default_factory=dict)  # a parameter's name, or RESULT
    introduced: set[str] = field(default_factory=set)  # names that stand on their own in a sentence
    unit: set[str] = field(default_factory=set)  # parameters that must be normalised
    descriptions: Mapping[str, frozenset[str]] = field(default_factory=dict)  # each parameter's words

    def meaning(self, name: str) -> str | None:
        if name == RESULT or name in self.meanings:
            return self.meanings.get(name, RESULT)
        described = [parameter for parameter, words in self.descriptions.items() if name in words]
        return described[0] if len(described) == 1 else None
