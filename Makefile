PYTHON ?= python3
BIN := .venv/bin

.PHONY: site test lint bench clean

site: .venv/installed
	$(BIN)/refgen build xml -o site --strict

test: lint
	$(BIN)/pytest -n auto

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-driver
	$(BIN)/python -m bench.emulator
	$(BIN)/python -m bench.site

clean:
	rm -rf .venv site

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@
