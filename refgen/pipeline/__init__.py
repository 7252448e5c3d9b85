"""The whole job: read, check, render, write."""
