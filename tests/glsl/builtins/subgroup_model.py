"""The subgroup functions for one lane at a time, in plain Python."""

import math
import operator
import re
from functools import reduce

import numpy as np

UNDEFINED = object()

OPERATORS = {
    "Add": operator.add, "Mul": operator.mul, "Min": min, "Max": max,
    "And": operator.and_, "Or": operator.or_, "Xor": operator.xor,
}  # fmt: skip


def identity(name, scalar):
    lowest, highest = {"int": (-(2**31), 2**31 - 1), "uint": (0, 2**32 - 1)}.get(
        scalar, (-math.inf, math.inf)
    )
    return {"Mul": 1, "Min": highest, "Max": lowest, "And": -1}.get(name, 0)


def narrow(number, scalar):
    """`number` as a variable of type `scalar` would hold it."""
    match scalar:
        case "int":
            return (number + 2**31) % 2**32 - 2**31
        case "uint":
            return number % 2**32
        case "float":
            return float(np.float32(number))
        case "bool":
            return bool(number)
    return number


def expected(name, scalar, size, calls, me):
    """What lane `me` gets. `calls` has each active lane's arguments, and each argument is a list."""
    name = name.removeprefix("subgroup")
    value, *others = calls[me] or [None]
    numbers = [other[0] for other in others]

    def uniform(position, lanes=calls):
        return all(calls[lane][position] == calls[me][position] for lane in lanes if lane in calls)

    def read(lane):
        return calls[lane][0] if lane in calls else UNDEFINED

    if "Clustered" in name:
        cluster = numbers[-1]
        if cluster > size or cluster not in (1, 2, 4, 8, 16, 32, 64, 128):
            return UNDEFINED
        neighbours = range(me - me % cluster, me - me % cluster + cluster)
    if match := re.fullmatch(f"(Inclusive|Exclusive|Clustered|)({'|'.join(OPERATORS)})", name):
        spans = {"": range(size), "Inclusive": range(me + 1), "Exclusive": range(me)}
        lanes = [lane for lane in (neighbours if "Clustered" in name else spans[match[1]]) if lane in calls]
        return [
            reduce(
                lambda total, item: narrow(OPERATORS[match[2]](total, item), scalar),
                [calls[lane][0][component] for lane in lanes],
                narrow(identity(match[2], scalar), scalar),
            )
            for component in range(len(value))
        ]
    if "Ballot" in name and name != "Ballot":
        bits = [bit for bit in range(size) if value[bit // 32] >> bit % 32 & 1]
    quad = range(me - me % 4, me - me % 4 + 4)

    match name:
        case "Elect":
            return [me == min(calls)]
        case "All":
            return [all(read(lane)[0] for lane in calls)]
        case "Any":
            return [any(read(lane)[0] for lane in calls)]
        case "AllEqual":
            return [uniform(0)]
        case "Ballot":
            return [
                sum(1 << lane % 32 for lane in calls if lane // 32 == w and read(lane)[0]) for w in range(4)
            ]
        case "InverseBallot":
            return [me in bits] if uniform(0) else UNDEFINED
        case "BallotBitExtract":
            return [numbers[0] in bits] if numbers[0] < size else UNDEFINED
        case "BallotBitCount":
            return [len(bits)]
        case "BallotInclusiveBitCount":
            return [sum(bit <= me for bit in bits)]
        case "BallotExclusiveBitCount":
            return [sum(bit < me for bit in bits)]
        case "BallotFindLSB":
            return bits[:1] or UNDEFINED
        case "BallotFindMSB":
            return bits[-1:] or UNDEFINED
        case "Broadcast":
            return read(numbers[0]) if uniform(1) else UNDEFINED
        case "BroadcastFirst":
            return read(min(calls))
        case "Shuffle":
            return read(numbers[0])
        case "ShuffleXor":
            return read(me ^ numbers[0])
        case "ShuffleUp":
            return read(me - numbers[0])
        case "ShuffleDown":
            return read(me + numbers[0])
        case "Rotate":
            return read((me + numbers[0]) % 2**32 % size) if uniform(1) else UNDEFINED
        case "ClusteredRotate":
            return read(neighbours[(me + numbers[0]) % cluster]) if uniform(1) else UNDEFINED
        case "QuadBroadcast":
            return read(quad[numbers[0]]) if numbers[0] < 4 and uniform(1, quad) else UNDEFINED
        case "QuadAll" | "QuadAny":
            return [(all if name == "QuadAll" else any)(read(lane)[0] for lane in quad if lane in calls)]
        case "QuadSwapHorizontal":
            return read(quad[(1, 0, 3, 2)[me % 4]])
        case "QuadSwapVertical":
            return read(quad[(2, 3, 0, 1)[me % 4]])
        case "QuadSwapDiagonal":
            return read(quad[(3, 2, 1, 0)[me % 4]])
    raise LookupError(f"the model lacks subgroup{name}")
