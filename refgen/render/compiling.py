"""How templates are compiled, and the bundled ones once they are. It needs nothing of the model."""

from collections.abc import MutableMapping
from typing import Any

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket

from refgen.bundled import TEMPLATES

OPTIONS: dict[str, Any] = {
    "autoescape": True,
    "undefined": StrictUndefined,
    "trim_blocks": True,
    "lstrip_blocks": True,
    "auto_reload": False,
    "optimized": False,  # folding constants takes longer than it saves
}
# By Jinja's key. It uses an entry only if the template's text is still the same.
COMPILED: dict[str, bytes] = {}
BUNDLED = FileSystemLoader(TEMPLATES)


class _InMemory(BytecodeCache):
    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(COMPILED.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        COMPILED[bucket.key] = bucket.bytecode_to_string()


class BundledEnvironment(Environment):
    def __init__(self) -> None:
        super().__init__(loader=BUNDLED, bytecode_cache=_InMemory(), **OPTIONS)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's ChainMap is slow, and each include and import copies it."""
        return {**self.globals, **(d or {})}


def compiled(template: str) -> dict[str, bytes]:
    """What a bundled template adds to `COMPILED`, for another process."""
    before = set(COMPILED)
    BundledEnvironment().get_template(template)
    return {key: code for key, code in COMPILED.items() if key not in before}
