"""Finds data races, and reads of `shared` memory that nothing wrote."""
