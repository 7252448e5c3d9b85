"""Ray tracing: scenes, the state of a ray, traversal, and the shaders of a pipeline."""
