"""`refgen serve`."""

import threading
import time
from contextlib import suppress
from pathlib import Path

import click

from refgen.bundled import default_source
from refgen.cli.progress import progress_bar
from refgen.errors import RefgenError


@click.command()
@click.argument("source", type=click.Path(path_type=Path, exists=True, file_okay=False), required=False)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one."
)
def command(source: Path | None, port: int) -> None:
    """Preview the site on this machine, and rebuild it when a page is saved."""
    from refgen.cli.server import HOST, PreviewServer
    from refgen.pipeline.preview import Preview
    from refgen.pipeline.project import JobOptions, Project
    from refgen.pipeline.watching import changes
    from refgen.report.text import diagnostic_lines, printable, summary

    source = source or default_source()
    project = Project(source, JobOptions())
    preview = Preview(project)
    try:
        server = PreviewServer(preview, port)
    except OSError as error:
        raise RefgenError(
            f"cannot listen on port {port}: {error.strerror}; choose another with --port"
        ) from error

    def rebuild() -> None:
        started = time.perf_counter()
        known = set(preview.snapshot.findings.diagnostics)
        snapshot = preview.rebuild()
        new = [diagnostic for diagnostic in snapshot.findings.diagnostics if diagnostic not in known]
        for line in diagnostic_lines(new, snapshot.findings):
            click.echo(line, err=True)
        outcome = printable(snapshot.failure) or summary(snapshot.findings)
        click.echo(f"{outcome} ({time.perf_counter() - started:.2f} s)", err=True)

    with server, suppress(KeyboardInterrupt):
        saves = changes(project.folders)
        next(saves)  # starts the watch, so that a save during the first build is not missed
        with progress_bar() as progress:
            project.options = JobOptions(parallel=True, progress=progress)
            rebuild()
        # Forking is not safe once the server has threads.
        project.options = JobOptions()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        click.echo(f"Serving {source} at http://{HOST}:{server.server_port}/ (Ctrl-C stops)")
        for _ in saves:
            rebuild()
