- id: refgen-check
  name: refgen check
  description: Check GLSL reference pages, formulas included.
  entry: refgen check
  language: python
  # pre-commit matches no deleted file, and deleting a page breaks the links to it.
  always_run: true
  # Links cross pages, so the whole folder is checked. Name yours in `args`.
  pass_filenames: false
  args: [xml]
