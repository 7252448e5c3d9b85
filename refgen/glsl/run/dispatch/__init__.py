"""Runs a whole shader over its invocations, a bounded batch at a time."""
