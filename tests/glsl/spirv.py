"""Compile shaders for Vulkan with glslc, many to a process, validate them, and read the SPIR-V back."""

import re
import shutil
import subprocess
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from tests import oracles
from tests.glsl.glslang import FILES_PER_PROCESS, SUFFIXES

PROGRAMS = {
    name: shutil.which(name, path=oracles.FOLDER / "bin") for name in ("glslang", "glslc", "spirv-val")
}
REGISTRY = oracles.FOLDER / "share" / "vulkan" / "registry" / "vk.xml"
# What spirv-val must be told that a feature permits
ALLOWANCES = {
    "maintenance8": "--allow-offset-texture-operand",
    "maintenance9": "--allow-vulkan-32-bit-bitwise",
    "scalarBlockLayout": "--scalar-block-layout",
}


@dataclass(frozen=True)
class Job:
    source: str
    stage: str
    target_env: str
    allowances: tuple[str, ...] = ()  # for spirv-val: what a feature of the device permits


@dataclass(frozen=True)
class Module:
    error: str  # the first from the compiler or the validator
    assembly: str
    target_env: str

    def declared(self, instruction):
        """The operands of each OpCapability or OpExtension."""
        return set(re.findall(rf'^ *{instruction} "?(\w+)', self.assembly, flags=re.MULTILINE))

    @property
    def instructions(self):
        """Those of its functions, in order. An extended instruction goes by its own name."""
        code = self.assembly.partition("= OpFunction ")[2]
        found = re.findall(r"^ *(?:%\w+ = )?(?:OpExtInst %\w+ %\w+ )?(\w+)", code, flags=re.MULTILINE)
        return list(dict.fromkeys(found))

    @property
    def builtins(self):
        """The BuiltIn of each variable and each member of a block, by its name in GLSL."""
        names = dict(re.findall(r'Op(?:Member)?Name %(\w+(?: \d+)?) "(\w*)"', self.assembly))
        decorated = re.findall(r"Op(?:Member)?Decorate %(\w+(?: \d+)?) BuiltIn (\w+)", self.assembly)
        return {names.get(target, target): builtin for target, builtin in decorated}


def require(missing_tool):
    if not (all(PROGRAMS.values()) and REGISTRY.is_file()):
        missing_tool("needs glslang, glslc, spirv-val and vk.xml: run `make oracles`")


def compile_all(jobs):
    """A Module for each job, in order."""
    jobs = list(jobs)
    alike = defaultdict(list)
    for job in dict.fromkeys(jobs):
        alike[job.target_env, job.allowances].append(job)
    modules = {}
    for batch in alike.values():
        for start in range(0, len(batch), FILES_PER_PROCESS):
            modules |= _compile(batch[start : start + FILES_PER_PROCESS])
    return [modules[job] for job in jobs]


def run(words, folder):
    """All that one of the programs prints."""
    command = [PROGRAMS[words[0]], *words[1:]]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode >= 0, f"{words[0]} crashed: {done.stderr}"
    return done.stdout + done.stderr


def _compile(jobs):
    names = {job: f"{index}.{SUFFIXES[job.stage]}" for index, job in enumerate(jobs)}
    first = jobs[0]
    glslc = ["glslc", f"--target-env={first.target_env}", *names.values()]
    with tempfile.TemporaryDirectory() as folder:
        for job, name in names.items():
            Path(folder, name).write_text(job.source, encoding="utf-8")
        log = run([*glslc, "-c"], folder)
        errors = re.findall(r"^(\d+)\.\w+:(?:\d+:)? error: (.*)", log, flags=re.MULTILINE)
        log = run(["spirv-val", "--target-env", first.target_env, *first.allowances, "."], folder)
        errors += re.findall(r"^error: \./(\d+)[.\w]+:\d+: (.*)", log, flags=re.MULTILINE)
        first_errors = dict(reversed(errors))
        run([*glslc, "-S"], folder)
        files = Path(folder).glob(
            "*.spvasm"
        )  # glslc keeps some stages' suffixes in the name, and drops others
        assemblies = {file.name.partition(".")[0]: file.read_text(encoding="utf-8") for file in files}
    modules = {}
    for index, job in enumerate(jobs):
        assembly = assemblies.get(str(index), "")
        modules[job] = Module(
            first_errors.get(str(index), "" if assembly else "no module"), assembly, job.target_env
        )
    return modules
