"""Questions about syntax trees, and changes to them. Mathematics and GLSL use the same nodes."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from refgen.formulas.notation.tokens import SUBSCRIPT
from refgen.glsl import syntax

Tree = TypeVar("Tree")


def number(value: float, line: int = 0) -> syntax.Literal:
    return syntax.Literal(line, type(value).__name__, value)


def rewritten(tree: Tree, change: Callable[[Any], Any]) -> Tree:
    """A node or a tuple of nodes, with `change` applied to each node from the leaves up."""

    def visit(item: Any) -> Any:
        parts = [visit(part) if part and isinstance(part, tuple) else part for part in item]
        return tuple(parts) if type(item) is tuple else change(item._make(parts))

    result: Tree = visit(tree)
    return result


def substituted(tree: Tree, values: Mapping[str, syntax.Expression]) -> Tree:
    return rewritten(
        tree, lambda node: values.get(node.name, node) if type(node) is syntax.Identifier else node
    )


def is_same(first: syntax.Node, second: syntax.Node) -> bool:
    """Whether two trees differ in nothing but their lines."""
    a, b = (rewritten(tree, lambda node: (type(node), *node[1:])) for tree in (first, second))
    return a == b


def nodes_of(trees: Iterable[syntax.Node | None]) -> list[syntax.Node]:
    return [node for tree in trees if tree is not None for node in syntax.walk(tree)]


def names_in(nodes: Iterable[syntax.Node]) -> list[str]:
    """The variables, in the order of their first use."""
    return list(dict.fromkeys(node.name for node in nodes if isinstance(node, syntax.Identifier)))


def subscripted(node: syntax.Node) -> tuple[syntax.Expression, syntax.Expression] | None:
    """The `x` and `i` of `x[i]` or of x with the subscript i."""
    if isinstance(node, syntax.Subscript):
        return node.base, node.subscript
    return (node.left, node.right) if isinstance(node, syntax.Binary) and node.operator == SUBSCRIPT else None


def name_of(node: syntax.Node | None) -> str:
    return node.name if isinstance(node, syntax.Identifier) else ""


def root_name(node: syntax.Expression) -> str:
    """The variable that `x`, `x[i]` or `x.y` is part of."""
    while isinstance(node, syntax.Subscript | syntax.Field):
        node = node.base
    return name_of(node)


def declarations(nodes: Iterable[syntax.Node]) -> Iterator[tuple[str, syntax.TypeName]]:
    """The name and type of each variable and parameter that is declared."""
    for node in nodes:
        if isinstance(node, syntax.VariableDeclaration | syntax.ParameterDeclaration):
            for each in node.declarators if isinstance(node, syntax.VariableDeclaration) else (node,):
                yield each.name, node.type._replace(sizes=(*each.sizes, *node.type.sizes))


def assignments(nodes: Iterable[syntax.Node]) -> Iterator[tuple[str, syntax.Expression | None]]:
    """Each name that `=` assigns to or initializes, with the value if the whole of it is assigned."""
    for node in nodes:
        if isinstance(node, syntax.Assignment) and node.operator == "=" and (name := root_name(node.target)):
            yield name, node.value if name_of(node.target) else None
        elif isinstance(node, syntax.Declarator) and node.initializer:
            yield node.name, node.initializer
