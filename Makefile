PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test soak lint run install benchmark docs lock

demo: install
	$(BIN)/congress demo

test: install
	$(BIN)/pytest -n 2

soak: install
	$(BIN)/pytest --soak congress_platform_tests/test_soak.py

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo

run: install
	$(BIN)/congress run

benchmark: install
	$(BIN)/python -m benchmarks $(ARCHIVE) $(ONLY)

docs: install
	$(BIN)/python -m congress_platform.defs.dictionary > docs/data-dictionary.md

install: .venv/installed

.venv/installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-deps -r requirements.txt
	$(BIN)/pip install --quiet --no-deps --no-build-isolation -e .
	touch $@

# Needs uv.
lock:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --no-annotate --no-header -o requirements.txt
