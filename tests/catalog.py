from refgen.glsl.catalog import bundled_catalog

CATALOG = bundled_catalog()
