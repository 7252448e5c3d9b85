"""What the commands for shaders do: `scan`, `plan`, and the files of `run`."""
