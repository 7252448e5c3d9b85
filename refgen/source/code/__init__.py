"""The fourth dialect: GLSL files, whose comments and declarations become pages."""
