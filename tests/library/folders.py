"""A folder of GLSL, made into a site in memory."""

import html
import json
import re
from pathlib import Path

from refgen.pipeline.jobs import make_site
from refgen.pipeline.options import JobOptions


class Built:
    def __init__(self, files, source="shaders"):
        """`files` are below the source folder, apart from refgen.toml and those that start with a slash."""
        for name, content in files.items():
            path = Path(name.lstrip("/")) if name.startswith(("/", "refgen.toml")) else Path(source, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        self.findings, self.files = make_site(Path(source), JobOptions())

    @property
    def found(self):
        """Each finding's file, line and rule."""
        return [(Path(each.file).name, each.line, each.rule) for each in self.findings.diagnostics]

    @property
    def verdicts(self):
        return [str(verdict.status) for verdict in self.findings.verdicts]

    @property
    def export(self):
        return json.loads(self.files["builtins.json"])

    @property
    def names(self):
        return set(self.export["builtins"])

    def summary(self, name):
        return self.export["builtins"][name]["summary"]

    def html(self, stem):
        return self.files[f"{stem}.html"].decode()

    def text(self, stem, section=None):
        pattern = rf'<section id="{section}"(.*?)</section>' if section else "<main(.*)</main>"
        found = re.search(pattern, self.html(stem), re.DOTALL)
        return " ".join(html.unescape(re.sub(r"^[^>]*>|<[^>]*>", "", found[1])).split()) if found else ""
