PYTHON ?= python3
BIN := .venv/bin

.PHONY: site test test-lowest lint bench oracles clean

site: .venv/installed
	$(BIN)/refgen build xml -o site --strict $(if $(BASE_URL),--base-url $(BASE_URL))

# The driver's binding needs a C++ compiler where it has no wheel. Without it, its tests skip.
test: lint
	-$(MAKE) --no-print-directory .venv/installed-driver
	$(BIN)/pytest -n auto

# The oldest release of each dependency that pyproject.toml allows, on the tests that reach them all.
test-lowest: .venv/lowest/installed
	.venv/lowest/bin/refgen build xml -o .venv/lowest/site --strict
	.venv/lowest/bin/pytest tests/source tests/library tests/pipeline/test_watching.py tests/cli/test_show.py

.venv/lowest/installed: pyproject.toml | $(BIN)/python
	$(PYTHON) -m venv .venv/lowest
	sed -n '/^dependencies/,/^]/s/^ *"\(.*\)>=\([0-9.]*\).*/\1==\2/p' pyproject.toml > .venv/lowest/pins.txt
	.venv/lowest/bin/pip install --quiet --disable-pip-version-check -r .venv/lowest/pins.txt --editable . pytest hypothesis
	touch $@

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/codespell xml

# An installed package has byte code, so the benchmarks must not time its compilation.
# With REFPAGES=DIR, a checkout of KhronosGroup/OpenGL-Refpages, its editions are timed too.
bench: .venv/installed-driver
	$(BIN)/python -m compileall -q refgen
	$(BIN)/python -m bench.emulator
	$(BIN)/python -m bench.site
	$(BIN)/python -m bench.library
	$(BIN)/python -m bench.mutation

# Current compilers, SPIR-V's validator, and Vulkan's registry and driver, which the tests compare with.
# Without them, those tests skip.
oracles: .oracles/installed

.oracles/installed: Makefile
	micromamba create --yes --quiet --prefix $(CURDIR)/.oracles --override-channels --channel conda-forge \
		glslang=16 shaderc spirv-tools libvulkan-headers mesalib=26 libvulkan-loader geckodriver
	touch $@

clean:
	rm -rf .venv .oracles site

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	$(BIN)/python -m compileall -q refgen
	touch $@

.venv/installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@
