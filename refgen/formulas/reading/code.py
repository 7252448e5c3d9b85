"""The formulas of a listing that is GLSL: whole functions, or statements."""

from collections.abc import Iterable
from itertools import groupby, pairwise

from refgen.formulas.claims import NO_CUE, Argument, Form, Formula, LeadIn, Listing
from refgen.formulas.equations import head
from refgen.formulas.notation.tokens import COMPARISONS, Tokens, as_glsl, closing, fill, spell, split
from refgen.formulas.notation.trees import assignments, declarations, names_in, nodes_of
from refgen.formulas.reading.dead_code import dead_statements, unused_declarations
from refgen.formulas.topic import PageTopic
from refgen.glsl import syntax
from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.parse import parse_statements


def read_code(listing: Listing, tokens: Tokens, topic: PageTopic) -> list[Formula]:
    ended = tokens if tokens[-1].text in ";}" else fill("@;", tokens)
    try:
        code = parse_statements(as_glsl(ended, topic.catalog), topic.catalog)
    except GlslError as error:
        return unparsed(listing, tokens, error, topic)
    code = tuple(each for each in code if not (_is_prototype(each) and each.name in topic.names))  # type: ignore[union-attr]
    # Code that uses the built-in shows how to use it.
    may_define = listing.lead is LeadIn.NEUTRAL and not topic.mentioned_in(tokens)
    if any(isinstance(each, syntax.FunctionDeclaration) for each in code):
        found = _functions(code, listing, tokens, topic, may_define)
    else:
        found = _statements(code, listing, tokens, topic, may_define) if code else []
    if not found and any(_is_claim(node, topic) for node in nodes_of(code)):
        return [
            _whole(listing, tokens)._replace(form=Form.UNTIED, doubt="it mixes statements with an equation")
        ]
    return found


def _is_claim(node: syntax.Node, topic: PageTopic) -> bool:
    """An assignment to a call of the page's function, or a comparison with it whose answer nothing uses."""
    match node:
        case syntax.Assignment(target=target):
            parts = nodes_of([target])
            return any(isinstance(each, syntax.Call) and each.name in topic.names for each in parts)
        case syntax.ExpressionStatement(expression=syntax.Binary() as test) if test.operator in COMPARISONS:
            return any(
                isinstance(each, syntax.Call | syntax.Identifier) and each.name in topic.names
                for each in nodes_of([test])
            )
    return False


def unparsed(listing: Listing, tokens: Tokens, error: GlslError, topic: PageTopic) -> list[Formula]:
    """A listing that does not parse is a faulty formula if it was meant as a formula."""
    whole = _whole(listing, tokens)._replace(fault=error)
    declared = (b.text for a, b in pairwise(tokens) if a.kind == "name" and b.text in topic.names)
    if tokens and tokens[-1].text == "}" and (name := next(declared, "")):
        return [whole._replace(form=Form.FUNCTION, label=name)]
    is_open = listing.lead is LeadIn.NEUTRAL and not topic.mentioned_in(tokens)
    gives_result = any(token.text == "return" or topic.is_result(token.text) for token in tokens)
    if listing.lead is LeadIn.CUE or (listing.lead is LeadIn.NEUTRAL and gives_result):
        return [whole]
    heads = (head(parts[0]) for line in split(tokens, ";}") if len(parts := split(line, {"="})) > 1)
    if any(found and found.name in topic.names for found in heads):
        return [whole]
    uses_parameters = any(token.text in topic.parameters for token in tokens)
    return [whole._replace(doubt=NO_CUE)] if is_open and uses_parameters else []


def spare(tokens: Tokens, listing: Listing) -> Formula:
    """A line that stands beside a formula, and takes no part in it."""
    doubt = "no formula in its listing uses it"
    return Formula(
        Form.UNTIED, spell(tokens), tokens[0].line, listing.block, tokens, doubt=doubt, is_spare=True
    )


def _spare_lines(statements: Iterable[syntax.Statement], listing: Listing, tokens: Tokens) -> list[Formula]:
    rows = {line: tuple(row) for line, row in groupby(tokens, lambda token: token.line)}
    return [spare(rows[line], listing) for line in sorted({statement.line for statement in statements})]


def _whole(listing: Listing, tokens: Tokens) -> Formula:
    line = tokens[0].line if tokens else listing.block.line
    return Formula(Form.STATEMENTS, spell(tokens), line, listing.block, (), listing.label)


def _is_prototype(statement: syntax.Statement) -> bool:
    return isinstance(statement, syntax.FunctionDeclaration) and statement.body is None


def _statements(
    code: tuple[syntax.Statement, ...], listing: Listing, tokens: Tokens, topic: PageTopic, may_define: bool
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
    whole = _whole(listing, tokens)._replace(code=code)
    result = next((name for name in sorted(assigned) if name in topic.names or topic.is_result(name)), "")
    returns = any(isinstance(node, syntax.Jump) and node.keyword == "return" for node in nodes)
    if topic.is_shader_output(result):  # assigning to it shows its use
        return []
    # Code that calls the built-in to get its `result` shows how to use it.
    is_use = listing.lead is not LeadIn.CUE and any(
        isinstance(node, syntax.Call) and node.name in topic.names for node in nodes
    )
    is_sure = listing.lead is LeadIn.CUE or (
        (result or returns or (is_value and in_arguments)) and not is_use
    )
    if is_sure or (returns and listing.lead is LeadIn.NEUTRAL) or (may_define and assigned and in_arguments):
        label = result if result in topic.names else listing.label
        outputs = {*topic.parameters, result or ("" if returns or is_value else _last_assigned(nodes, topic))}
        dead = _spare_lines(dead_statements(code, outputs, topic.catalog), listing, tokens)
        return [whole._replace(target=result, label=label, is_explicit=True), *dead]
    if may_define and assigned and topic.parameters:
        return [whole._replace(doubt=NO_CUE)]
    return []


def _last_assigned(nodes: list[syntax.Node], topic: PageTopic) -> str:
    return next((name for name, _ in reversed(list(assignments(nodes))) if name not in topic.parameters), "")


def _functions(
    code: tuple[syntax.Statement, ...], listing: Listing, tokens: Tokens, topic: PageTopic, may_define: bool
) -> list[Formula]:
    """A function with a built-in's name is a formula, and so may one be that nothing calls. The rest help."""
    functions = [each for each in code if isinstance(each, syntax.FunctionDeclaration) and each.body]
    names = topic.catalog if listing.lead in (LeadIn.CUE, LeadIn.NEUTRAL) else topic.names
    named = [function for function in functions if function.name in names]
    if not (named or listing.lead is LeadIn.CUE or may_define):
        return []
    unused = [each for each in unused_declarations(code) if each not in named]
    chosen = [f for f in functions if f in named or (f in unused and f.returns.name != "void")]
    if not chosen:
        return []
    idle = [each for each in unused if each not in chosen]
    found = []
    for function in chosen:
        assert function.body
        is_namesake = any(name.lower() in function.name.lower() for name in topic.names)
        is_misspelt = not is_namesake and topic.intended_name(function.name)
        label = function.name if function in named or is_misspelt else listing.label
        is_sure = (
            label == function.name
            or is_namesake
            or (listing.lead is LeadIn.CUE and function is chosen[-1] and not named)
        )
        found.append(
            Formula(
                Form.FUNCTION, _text_of(function, tokens), function.returns.line, listing.block, (), label,
                signature=tuple(map(_argument, function.parameters)), returns=function.returns.name,
                code=function.body.statements,
                helpers=tuple(each for each in code[: code.index(function)] if each not in chosen + idle),
                doubt="" if is_sure else f"no formula calls {function.name}, and it is not the result",
                is_explicit=True, is_spare=not is_sure and len(chosen) > 1,
            )
        )  # fmt: skip
    if all(formula.doubt for formula in found):
        return [formula._replace(is_spare=False) for formula in found]
    for function in functions:
        assert function.body
        outputs = {each.name for each in function.parameters} | {name for name, _ in declarations(code)}
        idle += dead_statements(function.body.statements, outputs, topic.catalog)
    return sorted(found + _spare_lines(idle, listing, tokens), key=lambda formula: formula.line)


def _text_of(function: syntax.FunctionDeclaration, tokens: Tokens) -> str:
    start = next(at for at, t in enumerate(tokens) if (t.text, t.line) == (function.name, function.line))
    body = next((at for at in range(start, len(tokens)) if tokens[at].text == "{"), start)
    return spell(tokens[max(0, start - 1) : closing(tokens, body) + 1])


def _argument(parameter: syntax.ParameterDeclaration) -> Argument:
    sizes = (*parameter.sizes, *parameter.type.sizes)
    lengths = "".join(f"[{size.value if isinstance(size, syntax.Literal) else ''}]" for size in sizes)
    direction = next((word for word in parameter.qualifiers.words if word in ("out", "inout")), "in")
    return Argument(parameter.name, parameter.type.name + lengths, direction)
