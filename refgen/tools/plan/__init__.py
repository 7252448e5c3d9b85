"""Choosing a compute shader's local size."""
