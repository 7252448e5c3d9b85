"""What a page asserts, whichever notation it used."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from refgen.formulas.notation.tokens import Tokens
from refgen.glsl import syntax
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.errors import GlslError
from refgen.model import Node

RESULT = "result"  # the name that stands for a function's result on any page
NO_CUE = "no cue ties it to the result, and it is not the result"
NOT_UNDERSTOOD = "refgen does not understand the whole of its sentence"
PACKS = frozenset({"unorm", "snorm"})  # the traits of the functions that pack or unpack fixed-point fields


class Form(Enum):
    VALUE = auto()  # the body is an expression for the result
    IDENTITY = auto()  # the body equals `left`, and one of them uses the result
    STATEMENTS = auto()  # the body computes the result
    FUNCTION = auto()  # the body is that of a whole function
    UNTIED = auto()  # it cannot be run, for the reason in `doubt`


# Whether an overload is among those that a formula is for
Scope = Callable[[Overload], bool]


class Argument(NamedTuple):
    """A parameter as a formula prints it. The type may be left out."""

    name: str
    type: str = ""
    direction: str = "in"


class Formula(NamedTuple):
    form: Form
    text: str
    line: int
    block: Node
    body: Tokens  # of an expression
    label: str = ""  # the built-in that it is said to define
    left: Tokens = ()
    signature: tuple[Argument, ...] | None = None
    returns: str = ""  # of a whole function
    code: tuple[syntax.Statement, ...] = ()  # the statements, or the body of the function
    helpers: tuple[syntax.Statement, ...] = ()  # the functions and constants that they use
    fault: GlslError | None = None  # why its listing does not parse
    indices: tuple[str, ...] = ()  # the subscripts of the result, where it is given for each component
    target: str = ""  # the `out` parameter that it gives, or the name that it uses for the result
    condition: Tokens = ()  # it claims nothing where this is false
    definitions: Mapping[str, Tokens] = MappingProxyType({})  # of the names that it uses
    scope: tuple[Scope, ...] = ()  # what its sentence says of the overloads that it is for
    doubt: str = ""  # why it may not be meant as the result; unless it holds, it is then only unchecked
    is_explicit: bool = False  # it is an equation or code for the built-in, so all its names must be defined
    is_spare: bool = False  # it stands in a listing beside a formula, and takes no part in it
    is_aside: bool = False  # it is about `label`, a built-in of another page
    file: str = ""

    @property
    def is_code(self) -> bool:
        return self.form in (Form.FUNCTION, Form.STATEMENTS)


class UndefinedIf(NamedTuple):
    """A sentence that says for which inputs the result is undefined."""

    condition: Tokens  # empty where it is given in words that we cannot read
    line: int  # 0 if it names no parameter
    label: str = ""
    words: str = ""  # the condition, where it cannot be read
    file: str = ""


class ResultRange(NamedTuple):
    formula: Formula  # the identity that the result equals itself clamped to the range
    named: tuple[str, ...] = ()  # the parameters that its paragraph names


class WorkedExample(NamedTuple):
    call: Tokens
    value: Tokens
    is_rough: bool  # the value follows "about"
    file: str = ""


Claim = Formula | UndefinedIf | ResultRange | WorkedExample


class LeadIn(Enum):
    """What the text before a listing says of it."""

    CUE = auto()  # that it computes the result
    NEUTRAL = auto()  # nothing, in the description
    ASIDE = auto()  # it is in another section, or about another thing
    FOREIGN = auto()  # that it is about another language
    DENIAL = auto()  # that it is wrong


class Listing(NamedTuple):
    """A listing, with what the prose around it says."""

    block: Node
    file: str
    lead: LeadIn
    label: str  # the built-in that a cue names
    definitions: Mapping[str, Tokens]
