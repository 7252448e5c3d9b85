// Rises from 0 to 1 as t does, with no slope and no curvature at either end.
float smootherstep(float t) {
    t = clamp(t, 0.0, 1.0);
    return t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
}
