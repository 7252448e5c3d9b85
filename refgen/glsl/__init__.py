"""The GLSL language and its emulator. Knows nothing of pages."""
