"""Turns the syntax tree into the typed tree, and refuses invalid GLSL with a line and a cause."""
