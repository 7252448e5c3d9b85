"""Where the tests find conda-forge's glslang and Mesa. `make oracles` installs them there."""

import os
from pathlib import Path

FOLDER = Path(os.environ.get("REFGEN_ORACLES") or Path(__file__).resolve().parent.parent / ".oracles")
