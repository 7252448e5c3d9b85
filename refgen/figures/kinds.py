"""The kinds of figure, by the word that names each on a fence."""

from collections.abc import Callable, Collection

from refgen.figures import accuracy, bits, curves, flags, flow, grids, lanes, offsets, texels, vectors
from refgen.figures.fence import FigureError, FigureFence
from refgen.glsl.catalog import Catalog
from refgen.model import Diagnostic, Figure, Node
from refgen.spelling import did_you_mean

KINDS: dict[str, Callable[[FigureFence, Catalog], str | Node]] = {
    "plot": curves.draw_plot,
    "vectors": vectors.draw_vectors,
    "bits": bits.draw_bits,
    "flags": flags.draw_flags,
    "block": offsets.draw_block,
    "texels": texels.draw_texels,
    "flow": flow.draw_flow,
    "accuracy": accuracy.accuracy_table,
    "lanes": lanes.draw_lanes,
    "relay": lanes.draw_relay,
    "mask": grids.draw_mask,
    "quad": grids.draw_quad,
}


def draw(figure: Figure, names: Collection[str], catalog: Catalog) -> str | Node | Diagnostic:
    """The drawing, or why there is none. `names` are those that the page documents."""
    try:
        fence = FigureFence(figure)
        if fence.kind not in KINDS:
            hint = did_you_mean(fence.kind, KINDS) or f"; the kinds are {', '.join(KINDS)}"
            raise FigureError(f"unknown kind of figure '{fence.kind}'{hint}")
        if (named := fence.option("for")) and not set(named.split(",")) & set(names):
            raise FigureError(f"for={named} names nothing that this page documents")
        return KINDS[fence.kind](fence, catalog)
    except FigureError as error:
        return error.rule.at(figure.file, figure.line + error.line, error.message)
