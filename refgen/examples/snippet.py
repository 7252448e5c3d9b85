"""Makes a shader of a snippet, keeping its line numbers."""

from refgen.examples.fence import Fence
from refgen.glsl import syntax
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.support import VULKAN_API
from refgen.glsl.syntax.parse import parse_statements
from refgen.glsl.syntax.preprocess import preprocess

SNIPPET_STAGE = "fragment"
_LOCAL_QUALIFIERS = {"const", "precise", "highp", "mediump", "lowp"}


def as_shader(snippet: str, fence: Fence, catalog: Catalog) -> str:
    """Put a `main` around the statements that follow the last function or interface declaration."""
    if fence.stage:
        return snippet
    latest, api = catalog.versions["glsl"][-1], VULKAN_API if fence.vulkan else None
    statements = parse_statements(
        preprocess(snippet, catalog, default_version=latest, api=api).tokens, catalog
    )
    if any(
        isinstance(statement, syntax.FunctionDeclaration) and statement.name == "main"
        for statement in statements
    ):
        return snippet
    start = max((index + 1 for index, statement in enumerate(statements) if _is_global(statement)), default=0)
    lines = [*snippet.split("\n"), "}"]
    first = statements[start].line - 1 if start < len(statements) else -1
    lines[first] = "void main() { " + lines[first]
    return "\n".join(lines)


def _is_global(statement: syntax.Statement) -> bool:
    if isinstance(statement, syntax.VariableDeclaration):
        return bool(statement.qualifiers.layout) or not _LOCAL_QUALIFIERS.issuperset(
            statement.qualifiers.words
        )
    return isinstance(
        statement, syntax.FunctionDeclaration | syntax.InterfaceBlock | syntax.QualifierStatement
    )
