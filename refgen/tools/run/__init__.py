"""The files that `refgen run` reads and writes, and what it prints."""
