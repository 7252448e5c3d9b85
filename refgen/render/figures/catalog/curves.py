"""The graphs. A plot belongs to the first function that its first curve calls."""

import re

from refgen.render.figures.curves import Plot

_ENDS = " At a jump, the filled dot is the value."
_HALVES = (-3.25, 3.25), (-3.5, 3.5)

_PLOTS = [
    Plot(("radians(x)",), (-200, 380), (-3.6, 6.8), "180 degrees are π radians.", "y"),
    Plot(("degrees(x)",), (-3.5, 6.6), (-200, 390), "π radians are 180 degrees.", "x"),
    Plot(
        ("sin(x)", "cos(x)"),
        (-6.6, 6.6),
        (-1.25, 1.25),
        "The sine repeats every 2π, a quarter turn behind the cosine.",
        "x",
    ),
    Plot(
        ("cos(x)", "sin(x)"),
        (-6.6, 6.6),
        (-1.25, 1.25),
        "The cosine repeats every 2π, a quarter turn ahead of the sine.",
        "x",
    ),
    Plot(("tan(x)",), (-5.2, 5.2), (-4.5, 4.5), "The tangent has a pole at each odd multiple of π/2.", "x"),
    Plot(
        ("asin(x)",),
        (-1.6, 1.6),
        (-1.9, 1.9),
        "The result runs from −π/2 to π/2, and is undefined beyond ±1.",
        "y",
    ),
    Plot(
        ("acos(x)",),
        (-1.6, 1.6),
        (-0.3, 3.45),
        "The result falls from π to 0, and is undefined beyond ±1.",
        "y",
    ),
    Plot(
        ("atan(x)",),
        (-8.5, 8.5),
        (-1.9, 1.9),
        "With one argument, the angle stays between −π/2 and π/2.",
        "y",
    ),
    Plot(
        ("atan(x, -1.0)", "atan(x, 1.0)"),
        (-4.4, 4.4),
        (-3.6, 3.6),
        "With two arguments, the angle covers a whole turn. It jumps from −π to π where the first changes "
        "sign and the second is negative.",
        "y",
    ),
    Plot(("sinh(x)",), (-3.2, 3.2), (-6.5, 6.5), "Close to x near zero, and exponential further out."),
    Plot(("cosh(x)",), (-3.2, 3.2), (-0.4, 6.4), "The curve of a hanging chain, with its lowest point at 1."),
    Plot(("tanh(x)",), (-4.2, 4.2), (-1.25, 1.25), "Any number is squeezed into the range from −1 to 1."),
    Plot(("asinh(x)",), (-8.5, 8.5), (-3.2, 3.2), "Close to x near zero, and logarithmic further out."),
    Plot(
        ("acosh(x)",),
        (-1.2, 6.2),
        (-0.3, 2.8),
        "The result starts at 0 where x is 1, and is undefined below that.",
    ),
    Plot(
        ("atanh(x)",),
        (-1.6, 1.6),
        (-2.4, 2.4),
        "The result grows without bound toward ±1, and is undefined from there on.",
    ),
    Plot(
        ("pow(x, 2.0)", "pow(x, 0.5)"),
        (-1.1, 2.1),
        (-0.3, 3.2),
        "A negative base is undefined, even with a whole exponent.",
    ),
    Plot(("exp(x)", "exp2(x)"), (-3.2, 3.2), (-0.5, 8.5), "Each step of 1 multiplies the result by e."),
    Plot(("exp2(x)", "exp(x)"), (-3.2, 3.2), (-0.5, 8.5), "Each step of 1 doubles the result."),
    Plot(
        ("log(x)", "log2(x)"),
        (-2.4, 8.4),
        (-3.3, 3.3),
        "The natural logarithm falls without bound toward 0, and is undefined from there down.",
    ),
    Plot(
        ("log2(x)", "log(x)"),
        (-2.4, 8.4),
        (-3.3, 3.3),
        "Doubling x adds 1. The result is undefined at 0 and below.",
    ),
    Plot(
        ("sqrt(x)",),
        (-1.2, 4.4),
        (-0.3, 2.3),
        "The root of 0 is 0, and that of a negative number is undefined.",
    ),
    Plot(
        ("inversesqrt(x)",),
        (-1.2, 4.4),
        (-0.3, 4.2),
        "The result grows without bound toward 0, and is undefined from there down.",
    ),
    Plot(("abs(x)",), (-2.2, 2.2), (-0.3, 2.3), "The negative half is folded upward."),
    Plot(("sign(x)",), (-2.2, 2.2), (-1.4, 1.4), "There are three results: zero has one of its own." + _ENDS),
    Plot(("floor(x)",), (-2.75, 3.75), (-3.5, 3.5), "A fraction goes down, so −0.5 becomes −1." + _ENDS),
    Plot(("ceil(x)",), (-3.75, 2.75), (-3.5, 3.5), "A fraction goes up, so 0.5 becomes 1." + _ENDS),
    Plot(
        ("trunc(x)",),
        (-3.75, 3.75),
        (-3.5, 3.5),
        "A fraction goes toward zero, so the step there is twice as wide." + _ENDS,
    ),
    Plot(
        ("round(x)",),
        *_HALVES,
        "The emulator sends a half to the even side, but a GPU may choose either." + _ENDS,
    ),
    Plot(
        ("roundEven(x)",),
        *_HALVES,
        "A half goes to the even side, so the even steps own both their ends." + _ENDS,
    ),
    Plot(
        ("fract(x)",),
        (-2.4, 2.4),
        (-0.3, 1.3),
        "The sawtooth carries on unchanged through negative numbers." + _ENDS,
    ),
    Plot(
        ("mod(x, 2.0)", "mod(x, -2.0)"),
        (-4.8, 4.8),
        (-2.5, 2.5),
        "The result has the sign of the second argument." + _ENDS,
    ),
    Plot(("modf(x, i)",), (-2.6, 2.6), (-1.3, 1.3), "The fraction keeps the sign of x." + _ENDS),
    Plot(
        ("i after modf(x, i): (modf(x, i), i)",),
        (-2.6, 2.6),
        (-2.5, 2.5),
        "The whole part is rounded toward zero.",
    ),
    Plot(("min(x, 1.0)",), (-1.2, 3.2), (-1.3, 2.3), "A constant argument is a ceiling."),
    Plot(("max(x, 0.0)",), (-2.2, 2.2), (-1.3, 2.3), "A constant argument is a floor."),
    Plot(
        ("clamp(x, 0.0, 1.0)",),
        (-1.1, 2.1),
        (-0.3, 1.3),
        "Between the bounds x passes through, and outside them the nearer bound does.",
    ),
    Plot(
        ("mix(1.0, 3.0, x)", "mix(1.0, 3.0, x > 0.5)"),
        (-0.6, 1.6),
        (-0.4, 4.4),
        "A number blends, and carries on past 0 and 1. A Boolean selects.",
    ),
    Plot(("step(1.0, x)",), (-1.1, 3.1), (-0.3, 1.3), "The edge itself gives 1." + _ENDS),
    Plot(
        ("smoothstep(0.0, 1.0, x)", "clamp(x, 0.0, 1.0)"),
        (-0.55, 1.55),
        (-0.15, 1.15),
        "The curve leaves one edge and meets the other with no slope, where a clamp has corners.",
    ),
    Plot(
        ("smoothstep(x, 1.0, 0.5)",),
        (-1.1, 2.1),
        (-0.15, 1.15),
        "Here the first edge moves. Once it reaches the second, the result is undefined.",
    ),
    Plot(
        ("frexp(x, e)",),
        (0.3, 8.6),
        (-0.1, 1.15),
        "The significand drops back to 0.5 at each power of two." + _ENDS,
    ),
    Plot(
        ("e after frexp(x, e): (frexp(x, e), e)",),
        (0.3, 8.6),
        (-1.5, 4.5),
        "The exponent goes up by one at the same places.",
    ),
    Plot(
        ("ldexp(x, 1)", "ldexp(x, 0)", "ldexp(x, -1)"),
        (-2.2, 2.2),
        (-4.4, 4.4),
        "Each step of the exponent doubles the slope.",
    ),
]

PLOTS = [(re.findall(r"(\w+)\(", plot.curves[0])[0], plot) for plot in _PLOTS]
