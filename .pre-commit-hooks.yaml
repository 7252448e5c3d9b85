- id: refgen-check
  name: refgen check
  description: Check GLSL reference pages, formulas included.
  entry: refgen check
  language: python
  files: \.(xml|xhtml|html|ent|md)$|(^|/)refgen\.toml$
  # Links cross pages, so the whole folder is checked. Name yours in `args`.
  pass_filenames: false
  args: [xml]
