"""The `refgen` command. Each subcommand is the `command` of the module with its name."""

import importlib
import io
import os
import sys

import click

from refgen.errors import RefgenError

COMMANDS = (
    "init",
    "new",
    "build",
    "serve",
    "check",
    "verify",
    "export",
    "show",
    "eval",
    "run",
    "plan",
    "scan",
)

# refgen does no large matrix products, and each idle BLAS thread costs start-up time and address space.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


class CouldNotRun(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    """Imports only the subcommand that is asked for, so that short commands start quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"refgen.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly on these
        except RefgenError as error:
            raise CouldNotRun(str(error)) from error
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise CouldNotRun(f"{place}{error.strerror or error}") from error
        except MemoryError as error:
            raise CouldNotRun("out of memory") from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="refgen")
def main() -> None:
    """Build and check a GLSL reference, and run GLSL without a GPU."""
    # A pipe on Windows has a legacy encoding, which lacks the mathematical signs that pages use.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
