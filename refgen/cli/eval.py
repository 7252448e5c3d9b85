"""`refgen eval`: the values of GLSL expressions."""

import json

import click

from refgen.glsl.errors import GlslError


class Expressions(click.Command):
    """Takes `-1.0` and `-x` as expressions, though they look like options."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        end = args.index("--") if "--" in args else len(args)
        options = [arg for arg in args[:end] if arg == "-h" or (arg.startswith("--") and arg[2:].isalpha())]
        expressions = [arg for arg in args[:end] if arg not in options]
        return super().parse_args(ctx, [*options, "--", *expressions, *args[end + 1 :]])


@click.command("eval", cls=Expressions)
@click.argument("expressions", metavar="EXPR...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each expression.")
def command(expressions: tuple[str, ...], as_json: bool) -> None:
    """Evaluate GLSL expressions, such as 'mix(vec2(0), vec2(1, 2), 0.5)'."""
    succeeded = [_print_value(expression, as_json) for expression in expressions]
    raise SystemExit(0 if all(succeeded) else 1)


def _print_value(expression: str, as_json: bool) -> bool:
    from refgen.glsl.emulator.evaluation import evaluate_any, one_lane
    from refgen.glsl.run.printing import literal, scalars

    def tell(severity: str, message: str) -> None:
        shortened = expression if len(expression) <= 60 else expression[:57] + "..."
        click.echo(f"{shortened!r}: {severity}: {message}", err=True)

    lanes = one_lane(lambda message: tell("warning", message))
    try:
        type, data = evaluate_any(expression, lanes=lanes)
    except GlslError as error:
        message = f"line {error.line}: {error.message}" if "\n" in expression else error.message
        if as_json:
            click.echo(json.dumps({"error": message}))
        else:
            tell("error", message)
        return False
    click.echo(
        json.dumps({"type": str(type), "value": scalars(type, data)}) if as_json else literal(type, data)
    )
    return True
