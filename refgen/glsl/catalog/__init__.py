"""What GLSL has: types, stages, targets, extensions and built-ins, read from data."""
