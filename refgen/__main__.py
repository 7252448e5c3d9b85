"""The process of the `refgen` command. What is set here would be rude to a program that imports refgen."""

import atexit
import gc
import logging

from refgen.cli import main


def run() -> None:
    atexit.register(gc.freeze)  # or Python would search all that is loaded for garbage, just before it ends
    logging.basicConfig(level=logging.ERROR)  # what a library warns of, such as a damaged file, is a finding
    main(prog_name="refgen")


if __name__ == "__main__":
    run()
