"""The whole job: read every page, then check, then write."""
