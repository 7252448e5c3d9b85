"""Spares the emulator most page faults, which otherwise take a tenth of its time on Linux."""

from functools import cache

import numpy as np

_LARGEST_HEAP_BLOCK = 30 * 2**20  # bytes


@cache
def reserve_heap() -> None:
    """Touches no memory. Call it before making many large arrays."""
    # Freeing one large block makes glibc keep later ones in its heap, rather than map fresh pages for each.
    np.empty(_LARGEST_HEAP_BLOCK, np.uint8)
    # So this one is in the heap, and NumPy asks for huge pages there, which later arrays then use.
    np.empty(_LARGEST_HEAP_BLOCK, np.uint8)
