"""Runs the typed tree for many invocations in lockstep. A mask says which of them a statement is for."""
