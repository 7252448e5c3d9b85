"""The syntax tree: GLSL as it is written, before names and types are resolved."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple


class Literal(NamedTuple):
    line: int
    kind: str  # "int", "float", "bool" or "string"
    value: int | float
    suffix: str = ""  # of a number, in lower case
    text: str = ""  # of a string, as it is written between its quotes
    is_hexadecimal: bool = False


class Identifier(NamedTuple):
    line: int
    name: str


class Unary(NamedTuple):
    line: int
    operator: str
    operand: Expression


class Increment(NamedTuple):
    line: int
    operator: str  # "++" or "--"
    operand: Expression
    is_postfix: bool


class Binary(NamedTuple):
    line: int
    operator: str  # the comma too
    left: Expression
    right: Expression


class Assignment(NamedTuple):
    line: int
    operator: str  # "=", "+=", ...
    target: Expression
    value: Expression


class Conditional(NamedTuple):
    line: int
    condition: Expression
    if_true: Expression
    if_false: Expression


class Call(NamedTuple):
    """A function call or a constructor."""

    line: int
    name: str
    arguments: tuple[Expression, ...]
    sizes: Sizes = ()  # of an array constructor, or the index into an array of subroutines
    type_arguments: tuple[Expression, ...] = ()  # as in `coopmat<float, ...>(0.0)`
    is_cast: bool = False  # it is written `(float) x`


class Subscript(NamedTuple):
    line: int
    base: Expression
    subscript: Expression


class Field(NamedTuple):
    """A member or a swizzle."""

    line: int
    base: Expression
    name: str


class Length(NamedTuple):
    line: int
    base: Expression
    is_wide: bool = False  # `length64()`


class InitializerList(NamedTuple):
    line: int
    items: tuple[Expression, ...]


Expression = (
    Literal | Identifier | Unary | Increment | Binary | Assignment | Conditional
    | Call | Subscript | Field | Length | InitializerList
)  # fmt: skip
Sizes = tuple[Expression | None, ...]  # outermost first; None for []


class LayoutItem(NamedTuple):
    line: int
    name: str
    value: Expression | None


class Attribute(NamedTuple):
    """A hint such as `[[unroll]]`."""

    line: int
    name: str
    arguments: tuple[Expression, ...]


class Qualifiers(NamedTuple):
    words: tuple[str, ...] = ()
    layout: tuple[LayoutItem, ...] = ()
    arguments: tuple[Expression, ...] = ()  # of those that take some, such as `spirv_decorate`


class TypeName(NamedTuple):
    line: int
    name: str  # "" for a struct that has none
    sizes: Sizes = ()
    members: tuple[VariableDeclaration, ...] | None = None  # where this defines a struct
    arguments: tuple[Expression, ...] = ()  # in angle brackets


class Declarator(NamedTuple):
    line: int
    name: str
    sizes: Sizes = ()
    initializer: Expression | None = None


class VariableDeclaration(NamedTuple):
    line: int
    qualifiers: Qualifiers
    type: TypeName
    declarators: tuple[Declarator, ...]
    last_line: int


class InterfaceBlock(NamedTuple):
    line: int
    qualifiers: Qualifiers
    name: str
    members: tuple[VariableDeclaration, ...]
    instance: Declarator | None


class QualifierStatement(NamedTuple):
    """`layout(local_size_x = 8) in;` or `invariant gl_Position;`"""

    line: int
    qualifiers: Qualifiers
    names: tuple[Identifier, ...]


class Precision(NamedTuple):
    line: int
    precision: str
    type: TypeName


class ParameterDeclaration(NamedTuple):
    line: int
    qualifiers: Qualifiers
    type: TypeName
    name: str  # "" where it has none
    sizes: Sizes


class FunctionDeclaration(NamedTuple):
    line: int
    qualifiers: Qualifiers
    returns: TypeName
    name: str
    parameters: tuple[ParameterDeclaration, ...]
    body: Compound | None  # None for a prototype
    attributes: tuple[Attribute, ...] = ()


class Compound(NamedTuple):
    """Statements in braces. A lone semicolon is an empty one."""

    line: int
    statements: tuple[Statement, ...]


class ExpressionStatement(NamedTuple):
    line: int
    expression: Expression
    last_line: int


class If(NamedTuple):
    line: int
    condition: Expression
    then: Statement
    otherwise: Statement | None
    attributes: tuple[Attribute, ...] = ()


class Loop(NamedTuple):
    line: int
    keyword: str  # "for", "while" or "do"
    start: Statement | None
    condition: Expression | VariableDeclaration | None
    step: Expression | None
    body: Statement
    attributes: tuple[Attribute, ...] = ()


class Switch(NamedTuple):
    line: int
    selector: Expression
    body: Compound
    attributes: tuple[Attribute, ...] = ()


class Case(NamedTuple):
    line: int
    value: Expression | None  # None for `default`


class Jump(NamedTuple):
    line: int
    keyword: str  # "break", "continue", "discard" or "return"
    value: Expression | None
    last_line: int


Statement = (
    VariableDeclaration | InterfaceBlock | QualifierStatement | Precision | FunctionDeclaration
    | Compound | ExpressionStatement | If | Loop | Switch | Case | Jump
)  # fmt: skip
Node = Expression | Statement | LayoutItem | Attribute | TypeName | Declarator | ParameterDeclaration


def children(node: Node) -> Iterator[Node]:
    """The nodes directly below `node`, in the order of its fields."""
    pending: list[object] = list(reversed(node))
    while pending:
        item = pending.pop()
        if isinstance(item, Node):
            yield item
        elif isinstance(item, tuple):
            pending.extend(reversed(item))


def walk(node: Node) -> Iterator[Node]:
    """`node` and all below it."""
    pending = [node]
    while pending:
        yield (node := pending.pop())
        pending.extend(reversed(list(children(node))))
