"""Mathematical notation: parsed from tokens, and evaluated in float64 apart from the emulator."""
