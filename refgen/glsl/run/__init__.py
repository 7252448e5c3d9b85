"""Runs checked GLSL: values, operations, layouts, built-ins, the interpreter and dispatch."""
