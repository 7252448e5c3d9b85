# Checks the reference on every push and pull request, and publishes main to GitHub Pages.
# In the repository's settings, choose "GitHub Actions" as the source of Pages, and set the
# Actions variable REFGEN to where pip can get refgen, such as git+https://HOST/refgen.git@COMMIT.
name: Reference

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# One run at a time for each branch, so that an older site never replaces a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install refgen
        run: pip install "${REFGEN:?set the Actions variable REFGEN}"
        env:
          REFGEN: ${{ vars.REFGEN }}
      - run: refgen check --strict --format github
      - id: pages
        if: github.event_name == 'push'
        uses: actions/configure-pages@v6
      - if: github.event_name == 'push'
        run: refgen build --strict --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - if: github.event_name == 'push'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
