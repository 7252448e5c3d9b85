"""Compile shaders with glslang, many to a process.

require(missing_tool)
results = compile_all([Shader(source, "fragment"), Shader(other, "vertex", vulkan=True)])
"""

import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

SUFFIXES = {
    "vertex": "vert",
    "tess_control": "tesc",
    "tess_evaluation": "tese",
    "geometry": "geom",
    "fragment": "frag",
    "compute": "comp",
}
FILES_PER_PROCESS = 1500  # keeps the command line within Windows' limit


@dataclass(frozen=True)
class Shader:
    source: str
    stage: str
    vulkan: bool = False


@dataclass(frozen=True)
class Result:
    errors: tuple[str, ...]  # "LINE: message"
    tree: str  # glslang's whole output, with the syntax tree

    @property
    def ok(self):
        return not self.errors


def require(missing_tool):
    if not shutil.which("glslangValidator"):
        missing_tool("needs glslangValidator (Debian's glslang-tools)")


def major_version():
    return int(re.search(r"Glslang Version: (?:\d+:)?(\d+)", _run(["--version"]))[1])


def compile_all(shaders):
    """A Result for each shader, in order."""
    shaders = list(shaders)
    files = {s: f"{index}.{SUFFIXES[s.stage]}" for index, s in enumerate(dict.fromkeys(shaders))}
    logs = {}
    with tempfile.TemporaryDirectory() as folder:
        for shader, name in files.items():
            Path(folder, name).write_text(shader.source, encoding="utf-8")
        plain = [name for shader, name in files.items() if not shader.vulkan]
        for start in range(0, len(plain), FILES_PER_PROCESS):
            output = _run(["-i", *plain[start : start + FILES_PER_PROCESS]], folder)
            _, *parts = re.split(r"^(\d+\.[a-z]{4})$", output, flags=re.MULTILINE)
            logs.update(zip(parts[::2], parts[1::2], strict=True))
        # For Vulkan, glslang links all the files that it is given.
        options = ["-i", "--target-env", "vulkan1.2", "--auto-map-bindings", "--auto-map-locations"]
        logs.update({name: _run([*options, name], folder) for s, name in files.items() if s.vulkan})
    return [_result(logs[files[shader]]) for shader in shaders]


def builtin_symbols(source, stage):
    """glslang's list of the built-ins that it declares for a shader, with or without extensions."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name := f"shader.{SUFFIXES[stage]}").write_text(source, encoding="utf-8")
        return _run(["--dump-builtin-symbols", name], folder)


def _result(log):
    errors = re.findall(r"^ERROR: (?:[\w.]+:(?=\d+:))?(.*)", log, flags=re.MULTILINE)
    return Result(tuple(error.strip() for error in errors), log)


def _run(arguments, folder=None):
    command = ["glslangValidator", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode in (0, 2, 3), done.stdout[-2000:] + done.stderr  # fine, or a compile or link error
    return done.stdout
