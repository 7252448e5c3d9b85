"""Gathers the declarations that some code needs: from its own module, the prelude and the other files."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from refgen.glsl.catalog.availability import Target
from refgen.glsl.errors import GlslError
from refgen.glsl.library.chunks import Chunk
from refgen.glsl.library.modules import Fault, Module, Settings
from refgen.glsl.library.outline import Outline
from refgen.glsl.limits import MAX_NESTING
from refgen.glsl.syntax.macros import expanded
from refgen.glsl.syntax.tokens import tokenize


class Providers(NamedTuple):
    """The files that define a name."""

    files: tuple[str, ...]  # enough of them to have each overload
    clash: tuple[str, ...] = ()  # two that define it differently
    is_macro: bool = False


def index_of(outlines: Mapping[str, Outline]) -> dict[str, Providers]:
    """By name. `outlines` is by file."""
    index: dict[str, Providers] = {}
    # The file and the code of the first declaration, by name and signature
    first: dict[str, dict[tuple[str, ...] | None, tuple[str, str]]] = {}
    for file, outline in outlines.items():
        for each in outline.declared:
            if each.kind == "prototype" or each.name == "main":
                continue
            known = first.setdefault(each.name, {})
            entry = index.get(each.name) or Providers((), is_macro=each.kind == "macro")
            rivals = [known[key] for key in known if None in (key, each.signature) or key == each.signature]
            if not rivals and file not in entry.files:
                entry = entry._replace(files=(*entry.files, file))
            elif rivals and not entry.clash and rivals[0][0] != file and rivals[0][1] != each.code:
                entry = entry._replace(clash=(rivals[0][0], file))
            known.setdefault(each.signature, (file, each.code))
            index[each.name] = entry
    return index


class Project:
    """What the files of one library share while they are compiled."""

    def __init__(self, settings: Settings, index: Mapping[str, Providers]) -> None:
        self.settings, self.index = settings, index
        self._modules: dict[tuple[Path | None, Target | None], Module] = {}

    def prelude(self, target: Target | None) -> Module | None:
        sources = self.settings.files.sources
        if sources and (None, target) not in self._modules:
            self._modules[None, target] = Module(sources, self.settings, None, target)
        return self._modules.get((None, target))

    def module(self, path: Path, target: Target | None) -> Module:
        return Module([path], self.settings, self.prelude(target), target)

    def provider(self, path: Path, target: Target | None) -> Module:
        """As `module`, for a file that many may ask for."""
        if (path, target) not in self._modules:
            self._modules[path, target] = self.module(path, target)
        return self._modules[path, target]


class Linker:
    def __init__(self, project: Project, target: Target | None) -> None:
        self._project, self._target = project, target
        self._catalog = project.settings.catalog
        self._prelude = project.prelude(target)
        self.modules: dict[Module, None] = dict.fromkeys(filter(None, [self._prelude]))  # all that it read
        self.sought: dict[str, Providers | None] = {}
        self.borrowed: dict[
            str, None
        ] = {}  # the files that gave a sought name, each after those that it needs
        self.clashes: dict[str, Providers] = {}
        self.faults: list[Fault] = []
        self._open: list[tuple[Module, str]] = []
        self._overloaded: set[str] = set()  # the names whose overloads in other files count too
        self._taken: dict[tuple[Module, str], list[Chunk]] = {}

    def linked(self, module: Module, roots: Iterable[int]) -> list[Chunk]:
        """Some of a module's declarations, and before each all that it needs."""
        self.modules[module] = None
        reached: dict[int, Chunk] = {}
        pending = list(roots)
        while pending:
            if (number := pending.pop()) in reached:
                continue
            chunk = reached[number] = self._with_macros(module.chunk(number), module)
            for name in chunk.used & module.by_name.keys():
                others = module.by_name[name]
                is_forward = any(module.heads[each].kind == "prototype" for each in others)
                pending += (each for each in others if is_forward or each < number)
        own = [reached[number] for number in sorted(reached)]
        chunks, asked = list(own), set()
        for chunk in own:
            for name in self._wanted(chunk, module):
                if name not in asked:
                    asked.add(name)
                    for imported in self._imports(name, module):
                        chunks = merged(chunks, imported, name, before=chunk)
        return chunks

    def seek_overloads(self, failed: Iterable[Chunk]) -> bool:
        """Let other files add overloads to the functions that some code calls. Says whether any can."""
        for chunk in failed:
            for name in chunk.free_names(self._catalog):
                providers = self.sought.setdefault(name, self._project.index.get(name))
                if providers and not providers.clash and providers.files != (chunk.file,):
                    self._overloaded.add(name)
        self._taken.clear()
        return bool(self._overloaded)

    def _wanted(self, chunk: Chunk, module: Module) -> list[str]:
        """The names in it that may come from elsewhere."""
        prelude = self._prelude.by_name if self._prelude and module is not self._prelude else {}
        names = [
            name
            for name in chunk.used
            if name in module.requirements or name in prelude or self._providers(name, module)
        ]
        return sorted(chunk.free_names(self._catalog).intersection(names)) if names else []

    def _providers(self, name: str, module: Module) -> Providers | None:
        if name in self._overloaded and module is not self._prelude:
            return self.sought[name]
        if name in module.by_name and any(module.heads[n].kind != "prototype" for n in module.by_name[name]):
            return None
        if (
            module is self._prelude
            or name in self._catalog
            or (self._prelude and name in self._prelude.by_name)
        ):
            return None
        return self.sought.setdefault(name, self._project.index.get(name))

    def _imports(self, name: str, module: Module) -> list[list[Chunk]]:
        if required := module.requirements.get(name):
            provider = self._project.provider(required.path, self._target)
            self.modules[provider] = None
            if provider.text and not provider.export:
                file, line, _ = self._project.settings.files.lines.place(required.line)
                message = f"{required.path.name} has no '#pragma glslify: export(NAME)'"
                self.faults.append(Fault(file or "", line, message))
            names = {**required.bindings, provider.export: name}
            chunks = self._take(provider, provider.export, required.bindings)
            if name != provider.export and any(name in chunk.names for chunk in chunks):
                names[name] = _private_name(name, chunks)
            return [[chunk.renamed(names) for chunk in chunks]]
        if self._prelude and name in self._prelude.by_name:
            return [self._take(self._prelude, name)]
        providers = self._providers(name, module)
        if providers and providers.clash:
            self.clashes[name] = providers
        if not providers or providers.clash:
            return []
        others = [file for file in providers.files if Path(file) not in module.read]
        imports = [self._take(self._project.provider(Path(file), self._target), name) for file in others]
        self.borrowed |= dict.fromkeys(others)
        return imports

    def _take(self, module: Module, name: str, bound: Mapping[str, str] | None = None) -> list[Chunk]:
        """`bound` are the names that the module gets from its user."""
        self.modules[module] = None
        if (module, name) in self._open or len(self._open) > MAX_NESTING:
            return []
        if (module, name) not in self._taken:
            self._open.append((module, name))
            roots = module.by_name.get(name, ())
            imports = self._imports(name, module) if not roots and name in module.requirements else []
            self._taken[module, name] = imports[0] if imports else self.linked(module, roots)
            self._open.pop()
        return [chunk for chunk in self._taken[module, name] if not (bound and bound.keys() & chunk.names)]

    def _with_macros(self, chunk: Chunk, module: Module) -> Chunk:
        """With each macro that only another file defines expanded."""
        tried: set[str] = set()
        while names := sorted(chunk.used - tried):
            tried.update(names)
            found = {
                name: each for name in names if (each := self._providers(name, module)) and each.is_macro
            }
            free = chunk.free_names(self._catalog) if found else frozenset()
            for name, providers in found.items():
                if free and name not in free:
                    continue
                if providers.clash:
                    self.clashes[name] = providers
                    continue
                provider = self._project.provider(Path(providers.files[0]), self._target)
                self.modules[provider] = self.borrowed[providers.files[0]] = None
                chunk = _expanded(chunk, provider, name)
        return chunk


def _expanded(chunk: Chunk, provider: Module, name: str) -> Chunk:
    macro = provider.macros.get(name)
    try:
        return chunk.with_tokens(expanded(tokenize(chunk.text), {name: macro})) if macro else chunk
    except GlslError:  # the call stays, and the checker reports it
        return chunk


def merged(
    host: Sequence[Chunk], imported: Sequence[Chunk], wanted: str, before: Chunk | None
) -> list[Chunk]:
    """`host` with the code that defines `wanted`. A helper that the host defines otherwise is renamed."""
    present = {chunk.code: chunk for chunk in host}
    defined = [chunk for chunk in host if chunk.kind != "prototype"]
    taken = {name for chunk in defined for name in chunk.names} - {wanted}
    overridden = {chunk.signature for chunk in defined if wanted in chunk.names}
    while True:
        new = [chunk for chunk in imported if chunk.kind != "prototype" and chunk.code not in present]
        if not (clashing := taken.intersection(name for chunk in new for name in chunk.names)):
            break
        names = {name: _private_name(name, imported) for name in clashing}
        imported = [chunk.renamed(names) for chunk in imported]
    at = next((at for at, chunk in enumerate(host) if chunk is before), len(host))
    placed = {chunk.code for chunk in host[:at]}
    inserted = []
    for chunk in imported:
        is_overridden = wanted in chunk.names and chunk.signature in overridden and chunk.code not in present
        if chunk.code not in placed and not is_overridden:
            inserted.append(present.get(chunk.code, chunk))
    moved = set(map(id, inserted))
    return [*host[:at], *inserted, *(chunk for chunk in host[at:] if id(chunk) not in moved)]


def _private_name(name: str, chunks: Sequence[Chunk]) -> str:
    """The same for the same code, so that it is shared if it is imported twice."""
    code = "".join(chunk.code for chunk in chunks if name in chunk.names)
    return f"{name.rstrip('_')}_{zlib.crc32(code.encode(errors='replace')):x}"
