"""Options that several commands for pages share."""

import click

from refgen.errors import RefgenError
from refgen.web import site_root


def _site_root(context: click.Context, parameter: click.Parameter, url: str) -> str:
    try:
        return site_root(url)
    except RefgenError as error:
        raise click.BadParameter(str(error)) from error


base_url_option = click.option(
    "--base-url", default="", metavar="URL", callback=_site_root, help="Where the site is served."
)
no_cache_option = click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")
