"""The process of the `refgen` command. What is set here would be rude to a program that imports refgen."""

import atexit
import gc
import sys
import warnings


def run() -> None:
    atexit.register(gc.freeze)  # or Python would search all that is loaded for garbage, just before it ends
    # bs4 only decodes for us. Its CSS selectors are optional, and take longer to import than the rest of it.
    sys.modules["soupsieve"] = None  # type: ignore[assignment]
    warnings.filterwarnings("ignore", "The soupsieve package is not installed")

    from refgen.cli import main

    main(prog_name="refgen")


if __name__ == "__main__":
    run()
