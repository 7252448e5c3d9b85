"""The process of the `refgen` command. What is set here would be rude to a program that imports refgen."""

import atexit
import gc
import os
import sys
import warnings


def run() -> None:
    # Modules and pages live until the end, so looking for garbage among them only takes time.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=gc.freeze)
    # bs4 only decodes for us. Its CSS selectors are optional, and take longer to import than the rest of it.
    sys.modules["soupsieve"] = None  # type: ignore[assignment]
    warnings.filterwarnings("ignore", "The soupsieve package is not installed")

    from refgen.cli import main

    main(prog_name="refgen")


if __name__ == "__main__":
    run()
