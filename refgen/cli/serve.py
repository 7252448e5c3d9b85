"""`refgen serve`."""

import threading
import time
from contextlib import suppress
from pathlib import Path

import click

from refgen.bundled import default_source
from refgen.errors import RefgenError


@click.command()
@click.argument("source", type=click.Path(path_type=Path, exists=True, file_okay=False), required=False)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one."
)
def command(source: Path | None, port: int) -> None:
    """Preview the site on this machine, and rebuild it when a page is saved."""
    from refgen.cli.jobs import job_options
    from refgen.cli.server import HOST, PreviewServer
    from refgen.pipeline.options import JobOptions
    from refgen.pipeline.preview import Preview
    from refgen.pipeline.watching import wait_for_change
    from refgen.report.text import diagnostic_lines, printable, summary

    source = source or default_source()
    preview = Preview(source)
    try:
        server = PreviewServer(preview, port)
    except OSError as error:
        raise RefgenError(
            f"cannot listen on port {port}: {error.strerror}; choose another with --port"
        ) from error

    def rebuild(options: JobOptions) -> None:
        started = time.perf_counter()
        known = set(preview.snapshot.findings.diagnostics)
        snapshot = preview.rebuild(options)
        new = [diagnostic for diagnostic in snapshot.findings.diagnostics if diagnostic not in known]
        for line in diagnostic_lines(new, snapshot.findings):
            click.echo(line, err=True)
        outcome = printable(snapshot.failure) or summary(snapshot.findings)
        click.echo(f"{outcome} ({time.perf_counter() - started:.2f} s)", err=True)

    with server, suppress(KeyboardInterrupt):
        with job_options() as first:
            rebuild(first)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        click.echo(f"Serving {source} at http://{HOST}:{server.server_port}/ (Ctrl-C stops)")
        while True:
            wait_for_change(preview.inputs.used)
            rebuild(JobOptions(cache=first.cache))  # in this process, which now has threads and must not fork
