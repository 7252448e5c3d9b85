"""The parts of a listing that cannot affect its result."""

from collections.abc import Iterator, Sequence, Set

from refgen.formulas.notation.trees import assignments, names_in
from refgen.glsl import syntax
from refgen.glsl.catalog import Catalog


def unused_declarations(code: Sequence[syntax.Statement]) -> list[syntax.Statement]:
    """Of what stands outside all functions, whatever declares nothing that the rest uses."""
    uses = [
        {
            node.name
            for node in syntax.walk(each)
            if isinstance(node, syntax.Identifier | syntax.Call | syntax.TypeName)
        }
        for each in code
    ]

    def is_used(at: int, statement: syntax.Statement) -> bool:
        declared = {statement.name} if isinstance(statement, syntax.FunctionDeclaration) else set()
        if isinstance(statement, syntax.VariableDeclaration):
            declared = {each.name for each in statement.declarators} or {statement.type.name}
        is_setting = isinstance(statement, syntax.Precision) or statement == syntax.Compound(
            statement.line, ()
        )
        return is_setting or any(declared & names for other, names in enumerate(uses) if other != at)

    return [statement for at, statement in enumerate(code) if not is_used(at, statement)]


def dead_statements(
    code: Sequence[syntax.Statement], outputs: Set[str], catalog: Catalog
) -> Iterator[syntax.Statement]:
    """Those after a `return`, and those that compute a value which nothing reads."""
    end = next((at + 1 for at, each in enumerate(code) if isinstance(each, syntax.Jump)), len(code))
    yield from (each for each in code[end:] if each != syntax.Compound(each.line, ()))
    needed = set(outputs)
    for statement in reversed(code[:end]):
        nodes = list(syntax.walk(statement))
        is_simple = isinstance(statement, syntax.VariableDeclaration | syntax.ExpressionStatement)
        match list(assignments(nodes)) if is_simple else None:
            case [(name, value)] if value and not any(
                _has_effects(node, catalog) for node in syntax.walk(value)
            ):
                if name not in needed:
                    yield statement
                    continue
                needed = needed - {name} | set(names_in(syntax.walk(value)))
            case _:
                needed |= {*names_in(nodes), *outputs}


def _has_effects(node: syntax.Node, catalog: Catalog) -> bool:
    if not isinstance(node, syntax.Call):
        return isinstance(node, syntax.Increment | syntax.Assignment)
    if not (builtin := catalog.lookup(node.name)):
        return not catalog.types.knows(node.name) and node.name != "T"
    parameters = (parameter for overload in builtin.overloads for parameter in overload.parameters)
    return "stores" in builtin.traits or any(parameter.direction != "in" for parameter in parameters)
