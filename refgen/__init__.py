"""refgen: a GLSL reference generator that runs the formulas its pages print."""
