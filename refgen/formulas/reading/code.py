"""The formulas of a listing that is GLSL: whole functions, or statements."""

from dataclasses import replace
from itertools import pairwise

from refgen.formulas.claims import Argument, Form, Formula, Lead, Listing
from refgen.formulas.equations import head
from refgen.formulas.notation.tokens import Tokens, as_glsl, closing, fill, spell, split
from refgen.formulas.notation.trees import assignments, declarations, names_in, nodes_of
from refgen.formulas.topic import Topic
from refgen.glsl import syntax
from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.parse import parse_statements


def read_code(listing: Listing, tokens: Tokens, topic: Topic) -> list[Formula]:
    ended = tokens if tokens[-1].text in ";}" else fill("@;", tokens)
    try:
        code = parse_statements(as_glsl(ended), topic.catalog)
    except GlslError as error:
        return unparsed(listing, tokens, error, topic)
    code = tuple(each for each in code if not (_is_prototype(each) and each.name in topic.names))  # type: ignore[union-attr]
    # Code that uses the built-in shows how to use it.
    may_define = listing.lead is Lead.NEUTRAL and not topic.mentioned_in(tokens)
    if any(isinstance(each, syntax.Function) for each in code):
        return _functions(code, listing, tokens, topic, may_define)
    return _statements(code, listing, tokens, topic, may_define) if code else []


def unparsed(listing: Listing, tokens: Tokens, error: GlslError, topic: Topic) -> list[Formula]:
    """A listing that does not parse is a faulty formula if it was meant as a formula."""
    whole = replace(_whole(listing, tokens), fault=error)
    declared = (b.text for a, b in pairwise(tokens) if a.kind == "name" and b.text in topic.names)
    if tokens and tokens[-1].text == "}" and (name := next(declared, "")):
        return [replace(whole, form=Form.FUNCTION, label=name)]
    if listing.lead is Lead.CUE or any(
        token.text == "return" or topic.is_result(token.text) for token in tokens
    ):
        return [whole]
    heads = (head(parts[0]) for line in split(tokens, ";}") if len(parts := split(line, {"="})) > 1)
    if any(found and found.name in topic.names for found in heads):
        return [replace(whole, form=Form.UNTIED)]
    is_open = listing.lead is Lead.NEUTRAL and not topic.mentioned_in(tokens)
    uses_parameters = any(token.text in topic.parameters for token in tokens)
    return [replace(whole, is_guess=True)] if is_open and uses_parameters else []


def _whole(listing: Listing, tokens: Tokens) -> Formula:
    line = tokens[0].line if tokens else listing.block.line
    return Formula(Form.STATEMENTS, spell(tokens), line, listing.block, (), listing.label)


def _is_prototype(statement: syntax.Statement) -> bool:
    return isinstance(statement, syntax.Function) and statement.body is None


def _statements(
    code: tuple[syntax.Statement, ...], listing: Listing, tokens: Tokens, topic: Topic, may_define: bool
) -> list[Formula]:
    last = code[-1]
    is_value = isinstance(last, syntax.ExpressionStatement) and not isinstance(
        last.expression, syntax.Assignment | syntax.Increment | syntax.Call
    )
    nodes = nodes_of(code)
    assigned = dict(assignments(nodes))
    in_arguments = topic.are_the_arguments(set(names_in(nodes)) - {*assigned, *dict(declarations(nodes))})
    if is_value and isinstance(last, syntax.ExpressionStatement):
        code = (*code[:-1], syntax.Jump(last.line, "return", last.expression, last.last_line))
    whole = replace(_whole(listing, tokens), code=code)
    result = next((name for name in sorted(assigned) if name in topic.names or topic.is_result(name)), "")
    returns = any(isinstance(node, syntax.Jump) and node.keyword == "return" for node in nodes)
    if listing.lead is Lead.CUE or result or returns or (is_value and in_arguments):
        return [replace(whole, target=result, label=result if result in topic.names else listing.label)]
    if may_define and assigned and topic.parameters:
        return [replace(whole, is_guess=not in_arguments)]
    targets = nodes_of(node.target for node in nodes if isinstance(node, syntax.Assignment))
    is_claim = any(isinstance(node, syntax.Call) and node.name in topic.names for node in targets)
    return [replace(whole, form=Form.UNTIED)] if is_claim else []


def _functions(
    code: tuple[syntax.Statement, ...], listing: Listing, tokens: Tokens, topic: Topic, may_define: bool
) -> list[Formula]:
    """Each function with a built-in's name is a formula, and so may the last be. The rest are helpers."""
    functions = [each for each in code if isinstance(each, syntax.Function) and each.body]
    chosen = [function for function in functions if function.name in topic.catalog]
    if not chosen and functions and (listing.lead is Lead.CUE or may_define):
        chosen = [functions[-1]] if functions[-1].returns.name != "void" else []
    found = []
    for function in chosen:
        assert function.body
        helpers = tuple(each for each in code[: code.index(function)] if each not in chosen)
        is_named = function.name in topic.catalog
        is_namesake = any(name.lower() in function.name.lower() for name in topic.names)
        found.append(
            Formula(
                Form.FUNCTION, _text_of(function, tokens), function.returns.line, listing.block, (),
                function.name if is_named else listing.label,
                signature=tuple(map(_argument, function.parameters)), returns=function.returns.name,
                code=function.body.statements, helpers=helpers,
                is_guess=not (is_named or is_namesake or listing.lead is Lead.CUE),
            )
        )  # fmt: skip
    return found


def _text_of(function: syntax.Function, tokens: Tokens) -> str:
    start = next(at for at, t in enumerate(tokens) if (t.text, t.line) == (function.name, function.line))
    body = next((at for at in range(start, len(tokens)) if tokens[at].text == "{"), start)
    return spell(tokens[max(0, start - 1) : closing(tokens, body) + 1])


def _argument(parameter: syntax.Parameter) -> Argument:
    sizes = (*parameter.sizes, *parameter.type.sizes)
    lengths = "".join(f"[{size.value if isinstance(size, syntax.Literal) else ''}]" for size in sizes)
    direction = next((word for word in parameter.qualifiers.words if word in ("out", "inout")), "in")
    return Argument(parameter.name, parameter.type.name + lengths, direction)
