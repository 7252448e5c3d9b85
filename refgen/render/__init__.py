"""The model as a static site. `renderer` is the way in."""
