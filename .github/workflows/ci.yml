name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  site-and-tests:
    runs-on: ubuntu-latest
    # The tests know the gaps of Debian 12's Mesa.
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v7
      - name: Put micromamba on the PATH, for conda-forge's glslang and Mesa
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: make site and make test
        run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: site
