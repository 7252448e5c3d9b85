"""The typed tree: what the checker makes of the syntax, and the interpreter runs."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, get_args

if TYPE_CHECKING:
    from refgen.glsl.catalog.entries import Overload, OverloadParameter
    from refgen.glsl.catalog.instances import Instance
    from refgen.glsl.catalog.types import Precision, Type
    from refgen.glsl.run.data import Data
    from refgen.glsl.run.layout import Layout
    from refgen.glsl.run.operations import Operation

WRITABLE = ("private", "out", "shared", "buffer")


@dataclass(slots=True, eq=False)
class StoredVariable:
    name: str
    type: Type
    storage: str = "private"  # or "const", "in", "out", "uniform", "shared", "buffer"
    layout: Layout | None = None  # where it is in memory: a block, or a shared variable
    member_qualifiers: tuple[frozenset[str], ...] = ()  # of a block
    counted: str = (
        ""  # of an input or output with an element for each of "inputs", "vertices" or "primitives"
    )
    precision: Precision | None = None  # `mediump` or `lowp`; for a struct, that of any such member
    is_plainly_set: bool = False  # it has no initializer, but nothing can read it before it is set
    stream: int = 0  # of a geometry shader's output
    redeclared: dict[str, int] = field(
        default_factory=dict
    )  # of a built-in: its line, or those of its members


@dataclass(slots=True, eq=False)
class UserFunction:
    name: str
    line: int
    parameters: tuple[OverloadParameter, ...]
    result: StoredVariable
    variables: tuple[StoredVariable, ...] = ()  # that hold the parameters
    body: Body | None = None
    calls: dict[UserFunction, int] = field(default_factory=dict)  # each callee, with the line of a call


class Constant(NamedTuple):
    type: Type
    data: Data
    faults: tuple[tuple[str, str, int], ...] = ()  # met in folding it: kind, message and line
    is_specialized: bool = False  # it depends on a specialization constant
    nan_line: int = 0  # where folding it made a NaN


class Member(NamedTuple):
    number: int


class Element(NamedTuple):
    """A subscript whose range is checked at run time."""

    subscript: Expression
    length: int | None  # None for the last array of a buffer
    name: str  # of what is indexed, for messages
    line: int
    matrix: Instance | None = None  # the cooperative matrix that is indexed, which gives the length


class Access(NamedTuple):
    """A variable or a part of any value."""

    type: Type
    root: StoredVariable | Expression
    name: str
    steps: tuple[Member | Element | int, ...] = ()  # an int is a subscript known to be in range
    swizzle: tuple[int, ...] = ()
    qualifiers: frozenset[str] = frozenset()  # its memory qualifiers
    line: int = 0  # where the variable is named


class Apply(NamedTuple):
    type: Type
    operation: Operation
    operands: tuple[Expression, ...]
    line: int


class Assign(NamedTuple):
    type: Type
    target: Access
    value: Expression
    line: int
    operation: Operation | None = None  # combines the target with the value
    gives_old_value: bool = False


class Select(NamedTuple):
    """`?:`, and so `&&` and `||` too."""

    type: Type
    condition: Expression
    if_true: Expression
    if_false: Expression


class Comma(NamedTuple):
    type: Type
    first: Expression
    second: Expression


class RuntimeLength(NamedTuple):
    type: Type
    block: StoredVariable


class Distributed(NamedTuple):
    """An operation that depends on how many invocations share a cooperative matrix."""

    type: Type
    compute: Callable[..., Data]  # takes the machine, then the operands
    operands: tuple[Expression, ...] = ()


class Condition(NamedTuple):
    """On a built-in's arguments. It treats a vector as a scalar, which stands for each of its components."""

    expression: Expression
    inputs: tuple[tuple[int, StoredVariable], ...]  # each with the position of its argument
    components: int


class BuiltinCall(NamedTuple):
    type: Type
    overload: Overload
    arguments: tuple[Expression, ...]
    line: int
    undefined: Condition | None = None  # when the result is undefined


class UserCall(NamedTuple):
    type: Type
    function: UserFunction
    arguments: tuple[Expression, ...]
    line: int


class Barrier(NamedTuple):
    type: Type
    line: int


class Text(NamedTuple):
    """A string, which can only be the format of a `Print`."""

    type: Type
    text: str


class Print(NamedTuple):
    type: Type
    format: str
    arguments: tuple[Expression, ...]
    line: int


class Placeholder(NamedTuple):
    """A value that cannot be worked out, in a shader that will not be run."""

    type: Type


Expression = (
    Constant
    | Access
    | Apply
    | Assign
    | Select
    | Comma
    | RuntimeLength
    | Distributed
    | BuiltinCall
    | UserCall
    | Barrier
    | Text
    | Print
    | Placeholder
)


class Declare(NamedTuple):
    variable: StoredVariable
    value: Expression
    lines: range = range(0)  # on which its value can be watched
    line: int = 0
    is_unset: bool = False  # it has no initializer, and `value` is zeros


class Evaluate(NamedTuple):
    value: Expression
    lines: range = range(0)


class Body(NamedTuple):
    statements: tuple[Statement, ...]


class Branch(NamedTuple):
    condition: Expression
    then: Body
    otherwise: Body | None


class Repetition(NamedTuple):
    line: int
    condition: Expression | None
    body: Body
    step: Expression | None
    tests_first: bool
    spent: frozenset[StoredVariable] = frozenset()  # some that no lane reads once it has left the loop
    is_endless: bool = False  # for a lane that passes its test once


class Arm(NamedTuple):
    value: int | None  # None for `default`
    body: Body


class Selection(NamedTuple):
    selector: Expression
    cases: tuple[Arm, ...]


class Exit(NamedTuple):
    keyword: str  # "break", "continue", "discard", "demote" or "return"


Statement = Declare | Evaluate | Body | Branch | Repetition | Selection | Exit
Node = Statement | Expression | Arm | Element

_NODES = frozenset(get_args(Node))
_STATEMENTS = frozenset(get_args(Statement | Arm))


def children(node: Node) -> Iterator[Node]:
    fields: tuple[Any, ...] = () if isinstance(node, Constant) else node
    for each in fields:
        for part in each if type(each) is tuple else (each,):
            if type(part) in _NODES:
                yield part


def walk(node: Node, *, into_expressions: bool = True) -> Iterator[Node]:
    """A node and all the nodes within it, in no set order. It does not follow calls."""
    pending = [node]
    while pending:
        yield (node := pending.pop())
        pending += [each for each in children(node) if into_expressions or type(each) in _STATEMENTS]
