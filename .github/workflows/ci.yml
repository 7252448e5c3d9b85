name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  site-and-tests:
    runs-on: ubuntu-latest
    # The tests know the gaps of Debian 12's Mesa.
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v4
      - name: Put micromamba on the PATH, for conda-forge's glslang and Mesa
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: make site and make test
        run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: site
