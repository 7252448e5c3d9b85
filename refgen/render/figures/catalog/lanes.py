"""The pictures of subgroups and quads."""

from collections.abc import Iterator

from refgen.render.figures.grids import MaskTable, Quad
from refgen.render.figures.lanes import Exchange, Relay, Wiring

_OFF = 5  # the inactive lane
_DISTINCT = ("value 10 11 12 13 14 15 16 17",)
_VOTES = ("vote F T T F T T T F",)
_BALLOT = ("ballot = subgroupBallot(vote)",)
_UNDEFINED = " A question mark is an undefined result."

# For each operator: values that show it well, what it makes of them, and its identity
_OPERATORS = {
    "Add": ("3 1 4 1 5 9 2 6", "sum", "0"),
    "Mul": ("2 1 3 2 1 9 5 2", "product", "1"),
    "Min": ("7 8 5 6 3 0 4 2", "minimum", "the largest value of the type: infinity for a float"),
    "Max": ("2 1 4 3 6 9 5 8", "maximum", "the lowest value of the type: −infinity for a float"),
    "And": ("15 15 7 15 6 0 14 12", "bitwise AND", "a value with every bit set"),
    "Or": ("1 0 2 1 4 16 0 8", "bitwise OR", "0"),
    "Xor": ("1 2 1 4 8 16 2 1", "bitwise XOR", "0"),
}


def _arithmetic() -> Iterator[Exchange]:
    for operator, (values, outcome, identity) in _OPERATORS.items():
        gives = (f"value {values}",)
        forms: tuple[tuple[str, Wiring, str], ...] = (
            ("", "pools", "all the active lanes"),
            ("Inclusive", "inclusive", "the active lanes up to and including itself"),
            ("Exclusive", "exclusive", f"the active lanes before it. The first gets {identity}"),
        )
        for form, wiring, lanes in forms:
            caption = f"Each lane gets the {outcome} of {lanes}."
            yield Exchange(f"subgroup{form}{operator}(value)", gives, wiring, caption, _OFF)
        caption = f"Each lane gets the {outcome} of the active lanes in its cluster of four."
        yield Exchange(f"subgroupClustered{operator}(value, 4u)", gives, "pools", caption, _OFF, pool=4)


def _votes() -> Iterator[Exchange]:
    for names, votes, caption in (
        (
            ("subgroupAll", "allInvocations"),
            "T T T T T F T T",
            "Every active lane votes true, so all get true.",
        ),
        (("subgroupAny", "anyInvocation"), "F F T F F F F F", "One active lane votes true, so all get true."),
        (
            ("subgroupAllEqual", "allInvocationsEqual"),
            "F F F F F T F F",
            "The active lanes agree, so all get true.",
        ),
    ):
        for name in names:
            yield Exchange(
                f"{name}(vote)", (f"vote {votes}",), "pools", f"{caption} Lane {_OFF} has no say.", _OFF
            )


def _move(call: str, caption: str, inactive: int | None = None) -> Exchange:
    return Exchange(call, _DISTINCT, "moves", caption, inactive)


def _of_ballot(call: str, wiring: Wiring, caption: str) -> Exchange:
    return Exchange(call, _VOTES, wiring, caption, _OFF, setup=_BALLOT)


_EXCHANGES = [
    *_arithmetic(),
    *_votes(),
    Exchange(
        "gl_SubgroupInvocationID", (), "", "Each lane has its own number, whichever others are active.", _OFF
    ),
    Exchange("gl_SubgroupSize", (), "", "The size counts the inactive lanes too.", _OFF),
    Exchange("subgroupElect()", (), "", "The lowest active lane gets true. That need not be lane 0.", 0),
    Exchange(
        "subgroupBallot(vote)",
        _VOTES,
        "pools",
        "Lane n sets bit n, and an inactive lane sets none. The boxes show the result's x.",
        _OFF,
    ),
    _of_ballot("subgroupInverseBallot(ballot)", "own", "Each lane gets its own bit of the ballot back."),
    _of_ballot(
        "subgroupBallotBitExtract(ballot, 2u)", "pools", "Every lane reads bit 2, which is lane 2's vote."
    ),
    _of_ballot("subgroupBallotBitCount(ballot)", "pools", "Every lane gets the number of true votes."),
    _of_ballot(
        "subgroupBallotInclusiveBitCount(ballot)",
        "inclusive",
        "Each lane counts the true votes up to and including its own.",
    ),
    _of_ballot(
        "subgroupBallotExclusiveBitCount(ballot)",
        "exclusive",
        "Each lane counts the true votes before it, which numbers the true lanes from 0.",
    ),
    _of_ballot(
        "subgroupBallotFindLSB(ballot)",
        "pools",
        "Every lane gets the number of the lowest lane that voted true.",
    ),
    _of_ballot(
        "subgroupBallotFindMSB(ballot)",
        "pools",
        "Every lane gets the number of the highest lane that voted true.",
    ),
    _move("subgroupBroadcast(value, 2u)", "Every active lane gets the value of lane 2.", _OFF),
    _move("subgroupBroadcastFirst(value)", "Every active lane gets the value of the lowest active one.", 0),
    Exchange(
        "subgroupShuffle(value, id)",
        ("id 2 0 0 5 7 1 6 3", *_DISTINCT),
        "moves",
        "Each lane names the lane to read. Lane 3 names an inactive one." + _UNDEFINED,
        _OFF,
    ),
    _move(
        "subgroupShuffleXor(value, 1u)",
        "Lanes swap in pairs. Lane 4's partner is inactive." + _UNDEFINED,
        _OFF,
    ),
    _move("subgroupShuffleUp(value, 2u)", "Values move two lanes up, and do not wrap round." + _UNDEFINED, 3),
    _move(
        "subgroupShuffleDown(value, 2u)", "Values move two lanes down, and do not wrap round." + _UNDEFINED, 4
    ),
    _move(
        "subgroupRotate(value, 2u)",
        "Each lane reads the lane two above it, wrapping round." + _UNDEFINED,
        _OFF,
    ),
    _move(
        "subgroupClusteredRotate(value, 1u, 4u)",
        "Each lane reads the next, wrapping round within its cluster of four." + _UNDEFINED,
        _OFF,
    ),
    _move(
        "subgroupQuadBroadcast(value, 2u)",
        "Each quad, lanes 0 to 3 and 4 to 7, gets the value of its member 2.",
        _OFF,
    ),
    _move(
        "subgroupQuadSwapHorizontal(value)", "In each quad, 0 swaps with 1, and 2 with 3." + _UNDEFINED, _OFF
    ),
    _move(
        "subgroupQuadSwapVertical(value)", "In each quad, 0 swaps with 2, and 1 with 3." + _UNDEFINED, _OFF
    ),
    _move(
        "subgroupQuadSwapDiagonal(value)", "In each quad, 0 swaps with 3, and 1 with 2." + _UNDEFINED, _OFF
    ),
]

EXCHANGES = [(exchange.call.partition("(")[0], exchange) for exchange in _EXCHANGES]
_RELAY = Relay(
    "slots[7u - lane]",
    _DISTINCT,
    "moves",
    "After the barrier, each lane can read what another has put in shared memory.",
    setup=("slots[lane] = value;", "subgroupBarrier();"),
)
EXCHANGES.append(("subgroupBarrier", _RELAY))

_MASKS = {
    "Eq": "only its own bit",
    "Ge": "its own bit and those of the lanes above it",
    "Gt": "the bits of the lanes above it",
    "Le": "its own bit and those of the lanes below it",
    "Lt": "the bits of the lanes below it",
}
_DERIVATIVES = {
    "dFdx": "the right pixel minus the left",
    "dFdy": "the pixel with the greater y minus the other: in OpenGL, the upper minus the lower",
    "fwidth": "the sum of the absolute differences across and up",
}
_PRECISIONS = {
    "": "A GPU may work it out for each pixel, as here, or once for the quad.",
    "Fine": "Each pixel uses its own row or column.",
    "Coarse": "One result may serve the whole quad, and a GPU may take it from another row or column.",
}

GRIDS: list[tuple[str, MaskTable | Quad]] = [
    *(
        (name := f"gl_Subgroup{kind}Mask", MaskTable(name, f"In a subgroup of eight, each lane has {bits}."))
        for kind, bits in _MASKS.items()
    ),
    *(
        (
            function + precision,
            Quad(f"{function}{precision}(p)", (1, 3, 2, 8), f"The result is {what}. {how}"),
        )
        for function, what in _DERIVATIVES.items()
        for precision, how in _PRECISIONS.items()
    ),
]
