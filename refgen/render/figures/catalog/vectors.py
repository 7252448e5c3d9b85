"""The vector diagrams. Each belongs to the function that it calls."""

from refgen.render.figures.vectors import Diagram, Mark

_UP = "N = vec2(0, 1)"
_RAY = Mark("I", "vec2(0)", start="-I"), Mark("N", "N", style="other")
_RESULT = Mark("result", "result", style="result")
_TWO = Mark("x", "x"), Mark("y", "y", style="other")

_DIAGRAMS = [
    Diagram(
        ("I = vec2(1.2, -0.9)", _UP),
        "reflect(I, N)",
        (*_RAY, _RESULT),
        "I points toward the surface. The result leaves at the same angle, with the same length.",
        "surface",
    ),
    Diagram(
        ("I = vec2(0.8, -0.6)", _UP, "eta = 1.0 / 1.5"),
        "refract(I, N, eta)",
        (*_RAY, Mark("", "I", style="guide"), _RESULT),
        "From air into glass, the ray bends away from its dashed course, toward the line of the normal.",
        "surface",
    ),
    Diagram(
        ("I = vec2(0.8, -0.6)", _UP, "eta = 1.5"),
        "refract(I, N, eta)",
        (*_RAY, Mark("result", "result", style="result", beside=True)),
        "From glass into air at the same angle, no light gets through, and the result is the zero vector.",
        "surface",
    ),
    Diagram(
        ("I = vec2(0.8, -0.6)", "N = vec2(0, -1)"),
        "faceforward(N, I, N)",
        (*_RAY, _RESULT),
        "This N points away from where the ray comes from, so it is flipped. One that faces the ray is kept.",
        "surface",
    ),
    Diagram(
        ("x = vec2(1.5, 1.1)", "y = vec2(1, 0)"),
        "dot(x, y)",
        (
            Mark("", "x", start="result * y", style="guide"),
            Mark(
                "result", "result * y - vec2(0, 0.12)", start="vec2(0, -0.12)", style="measure", beside=True
            ),
            *_TWO,
        ),
        "When y has length 1, the result is how far x reaches in that direction.",
    ),
    Diagram(
        ("x = vec3(1, 0, 0)", "y = vec3(0, 1.25, 0)"),
        "cross(x, y)",
        (Mark("", "x + y", "x", "guide"), Mark("", "x + y", "y", "guide"), *_TWO, _RESULT),
        "The result is at right angles to both, and its length is the area of their parallelogram.",
    ),
    Diagram(
        ("x = vec2(1.6, 1.2)",),
        "normalize(x)",
        (Mark("x", "x"), Mark("result", "result", style="result", beside=True)),
        "The direction stays, and the length becomes 1.",
        "unit circle",
    ),
    Diagram(
        ("x = vec2(2.4, 1.0)",),
        "length(x)",
        (
            Mark("x[0]", "vec2(x[0], 0)", style="guide", beside=True),
            Mark("x[1]", "x", "vec2(x[0], 0)", "guide", beside=True),
            Mark("x", "x"),
        ),
        "The length is the hypotenuse of the components.",
    ),
    Diagram(
        ("p0 = vec2(-0.6, 1.1)", "p1 = vec2(1.8, 0.4)"),
        "distance(p0, p1)",
        (
            Mark("result", "p0", "p1", "measure", beside=True),
            Mark("p0", "p0"),
            Mark("p1", "p1", style="other"),
        ),
        "The result is the length of the straight line from one point to the other.",
    ),
]

DIAGRAMS = [(diagram.call.partition("(")[0], diagram) for diagram in _DIAGRAMS]
