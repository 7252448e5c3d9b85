"""Runs a formula that is written in GLSL."""

from collections.abc import Callable

import numpy as np

from refgen.formulas.claims import Form
from refgen.formulas.errors import OtherOverload, UndefinedName
from refgen.formulas.parsing import Parsed
from refgen.formulas.running.binding import Binding, shape_of
from refgen.formulas.running.builtin import fresh_image, output_types
from refgen.formulas.running.overloads import ANY_TYPE
from refgen.formulas.running.probe import Probe, Side
from refgen.formulas.running.wrapper import Wrapper
from refgen.formulas.sampling.batch import Batch
from refgen.formulas.sampling.resources import is_image
from refgen.formulas.sampling.structs import assembled, by_member
from refgen.glsl import syntax
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.types import Basic, Struct, Type
from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.run.builtins import Argument
from refgen.glsl.run.data import Data
from refgen.glsl.run.values import Array
from refgen.spelling import nearest

MAX_STEPS = 50_000  # statements, operators and loop iterations in one run of a formula
MAX_SCALARS = 4096  # in all of its variables

_Runner = Callable[[Batch, Probe, tuple[int, ...]], dict[str, Array]]  # for one component, or () for all


def free_names(parsed: Parsed, catalog: Catalog) -> list[str]:
    """The names that only the page can explain. A function's name that is not called is one, as `exp` is."""
    own = {*parsed.declared, *dict(parsed.assigned), *catalog.library.constants}
    return [
        name
        for name in parsed.names
        if name not in own and not (name in catalog and catalog[name].kind != "function")
    ]


def formula_side(parsed: Parsed, binding: Binding) -> Side:
    """What the formula gives. For an identity, that is its LEFT and RIGHT. Raises GlslError and Unread."""
    _require_known_functions(parsed, binding.subject.catalog)
    if parsed.formula.form is Form.IDENTITY:  # narrowed, it calls another overload
        return _side(parsed, binding, (binding.subject.size,))
    may_narrow = parsed.formula.form is not Form.FUNCTION and not binding.indices
    return _side(parsed, binding, shape_of(binding.gives.type) if may_narrow else ())


def condition_side(parsed: Parsed, binding: Binding) -> Side:
    """Whether a condition is true, as a whole or for each component."""
    return _side(parsed, binding, (binding.subject.size,))


def _require_known_functions(parsed: Parsed, catalog: Catalog) -> None:
    """A call of something unlike any built-in is pseudo-code. A near miss is the compiler's to refuse."""
    types = catalog.types
    for name in (call.name for call in parsed.calls if call.name not in catalog):
        is_type = name == ANY_TYPE or name in types.generic_names or types.named(name)
        is_own = any(
            isinstance(node, syntax.FunctionDeclaration | syntax.TypeName) and node.name == name
            for node in parsed.nodes
        )
        if not (is_type or is_own or nearest(name, catalog.names)):
            raise UndefinedName(f"{name} is not a GLSL function", name)


def _side(parsed: Parsed, binding: Binding, shape: tuple[int, ...]) -> Side:
    """What is valid GLSL only for scalars is run for each component of the vectors of `shape`."""
    wrapper = Wrapper(parsed, binding, binding.subject.generic_types(parsed.type_names))
    try:
        run = _runner(wrapper)
    except GlslError as error:
        if shape in ((), (1,)) or binding.subject.is_variable or _takes_whole_vectors(parsed, binding):
            raise
        try:
            return _for_each_component(_runner(_narrowed(wrapper, shape)), shape)
        except GlslError:
            raise error from None
    return lambda batch, probe: run(batch, probe, ())


def _takes_whole_vectors(parsed: Parsed, binding: Binding) -> bool:
    """Then `x[0]` and `length(x)`, though valid for a scalar, would change their meaning."""
    called = (binding.subject.catalog.lookup(call.name) for call in parsed.calls)
    return (
        parsed.has_subscripts
        or any(isinstance(node, syntax.Field) for node in parsed.nodes)
        or any(builtin and builtin.family == "geometric" for builtin in called)
    )


def _narrowed(wrapper: Wrapper, shape: tuple[int, ...]) -> Wrapper:
    """The formula as if each vector of `shape` were a scalar."""

    def narrowed(type: Type) -> Type:
        return type.shaped() if isinstance(type, Basic) and type.shape == shape else type

    binding = wrapper.binding
    names = {name: bound._replace(type=narrowed(bound.type)) for name, bound in binding.names.items()}
    binding = binding._replace(names=names, gives=binding.gives._replace(type=narrowed(binding.gives.type)))
    return Wrapper(wrapper.parsed, binding, {name: narrowed(t) for name, t in wrapper.generic_types.items()})


def _for_each_component(run: _Runner, shape: tuple[int, ...]) -> Side:
    def side(batch: Batch, probe: Probe) -> dict[str, Array]:
        parts = [run(batch, probe, component) for component in np.ndindex(shape)]
        return {
            name: np.stack([np.broadcast_to(part[name], len(batch)) for part in parts]).reshape(*shape, -1)
            for name in parts[0]
        }

    return side


def _runner(wrapper: Wrapper) -> _Runner:
    form, overload = wrapper.parsed.formula.form, wrapper.binding.subject.overload
    inputs = wrapper.inputs()
    function, outputs = wrapper.compile(inputs)
    if function.private_scalars > MAX_SCALARS:
        raise LimitExceeded(f"its variables hold more than {MAX_SCALARS:,} scalars")
    if (
        form is Form.IDENTITY
        and overload.name in function.builtins_called
        and overload not in function.overloads_called
    ):
        raise OtherOverload

    def run(batch: Batch, probe: Probe, component: tuple[int, ...]) -> dict[str, Array]:
        arguments: list[Argument | Data] = []
        images: dict[str, Callable[[], Array]] = {}
        for bound in inputs.values():
            if bound.is_output or bound.key in batch.textures:
                arguments.append(batch.textures.get(bound.key))
            elif isinstance(bound.type, Struct):
                arguments.append(assembled(bound.key, bound.type, batch.values))
            elif is_image(bound.type):
                image, images[bound.key] = fresh_image(overload, batch)
                arguments.append(image)
            else:
                value = bound.value(batch)
                is_narrowed = value.ndim > 1 and isinstance(bound.type, Basic) and not bound.type.shape
                arguments.append(value[component] if is_narrowed else value)
        arguments += [None] * (len(function.parameters) - len(arguments))
        lanes = probe.lanes(of_builtin=form is Form.IDENTITY)
        results = function.call(
            arguments, lanes, rounding=probe.rounding, poison=probe.poisoned, max_steps=MAX_STEPS,
            call_builtin=probe.call,
        )  # fmt: skip
        found = {key: value for key, value in zip(outputs, results, strict=True) if key and value is not None}
        found = by_member(found, output_types(overload))
        return found | {key: read() for key, read in images.items() if form is Form.FUNCTION}

    return run
