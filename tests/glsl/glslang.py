"""Compile shaders with glslang, many to a process.

require(missing_tool)
results = compile_all([Shader(source, "fragment"), Shader(other, "vertex", vulkan=True)])
"""

import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tests import oracles
from tests.catalog import CATALOG

PROGRAM = shutil.which("glslangValidator", path=oracles.FOLDER / "bin") or shutil.which("glslangValidator")
SUFFIXES = {name: stage.suffixes[0] for name, stage in CATALOG.stages.items()}
FILES_PER_PROCESS = 1500  # keeps the command line within Windows' limit
LAST = "last.vert"  # For Vulkan glslang links all its files. This one fails, and gets the output of that.
FOR_VULKAN = ("--target-env", "vulkan1.3", "--auto-map-bindings", "--auto-map-locations")


@dataclass(frozen=True)
class Shader:
    source: str
    stage: str
    vulkan: bool = False


@dataclass(frozen=True)
class Result:
    errors: tuple[str, ...]  # "LINE: message"
    tree: str  # glslang's output for the shader, with the syntax tree

    @property
    def ok(self):
        return not self.errors


def require(missing_tool, version=16):
    if not PROGRAM or major_version() < version:
        missing_tool(f"needs glslang {version}: run `make oracles`")


@cache
def major_version():
    return int(re.search(r"Glslang Version: (?:\d+:)?(\d+)", _run(["--version"]))[1])


def compile_all(shaders):
    """A Result for each shader, in order. Each is compiled, and not linked."""
    shaders = list(shaders)
    # glslang builds its built-ins once a process for each version, so like goes with like.
    ordered = sorted(dict.fromkeys(shaders), key=lambda shader: shader.source.partition("\n")[0])
    files = {shader: f"{index}.{SUFFIXES[shader.stage]}" for index, shader in enumerate(ordered)}
    logs = {}
    with tempfile.TemporaryDirectory() as folder:
        for shader, name in files.items():
            Path(folder, name).write_text(shader.source, encoding="utf-8")
        Path(folder, LAST).write_text("#version 460\n#error\n", encoding="utf-8")
        for vulkan, options in ((False, ()), (True, FOR_VULKAN)):
            names = [name for shader, name in files.items() if shader.vulkan == vulkan]
            for start in range(0, len(names), FILES_PER_PROCESS):
                logs |= _logs(names[start : start + FILES_PER_PROCESS], options, folder)
    return [_result(logs[files[shader]]) for shader in shaders]


def _logs(names, options, folder):
    """The output for each file. glslang 16 crashes on some invalid shaders, which then count as refused."""
    try:
        output = _run(["-i", *options, *names, LAST], folder)
    except subprocess.CalledProcessError:
        if not (half := len(names) // 2):
            return {names[0]: "ERROR: glslang crashed"}
        return _logs(names[:half], options, folder) | _logs(names[half:], options, folder)
    _, *parts = re.split(r"^(\w+\.[a-z]{4,5})$", output, flags=re.MULTILINE)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def spirv(source, stage):
    """The shader, compiled and linked for Vulkan."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name := f"shader.{SUFFIXES[stage]}").write_text(source, encoding="utf-8")
        log = _run([*FOR_VULKAN, "-o", "shader.spv", name], folder)
        assert _result(log).ok, log
        return Path(folder, "shader.spv").read_bytes()


def builtin_symbols(source, stage):
    """glslang's list of the built-ins that it declares for a Vulkan shader, with or without extensions."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name := f"shader.{SUFFIXES[stage]}").write_text(source, encoding="utf-8")
        return _run(["--dump-builtin-symbols", *FOR_VULKAN, name], folder)


def _result(log):
    errors = re.findall(r"^ERROR: (?:[\w.]+:(?=\d+:))?(.*)", log, flags=re.MULTILINE)
    return Result(tuple(error.strip() for error in errors), log)


def _run(arguments, folder=None):
    command = [PROGRAM, *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    if done.returncode not in (0, 2, 3):  # fine, or a compile or link error
        done.check_returncode()
    return done.stdout + done.stderr
