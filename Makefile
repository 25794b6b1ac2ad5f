VERSION := $(shell cat .python-version)
PYTHON ?= python$(VERSION)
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

# dagster-dbt's metadata stops at Python 3.13 for the sake of dbt 1.11, which we do not use: hence --ignore-requires-python.
.venv/installed: requirements.txt pyproject.toml .python-version
	@$(PYTHON) -c 'import sys; sys.exit(not sys.version.startswith("$(VERSION)."))' || \
		{ echo "Python $(VERSION) is needed. Install it, or say where it is: make PYTHON=/path/to/python"; exit 1; }
	$(PYTHON) -m venv --clear .venv
	$(BIN)/pip install --quiet --no-deps --ignore-requires-python -r requirements.txt
	$(BIN)/pip install --quiet --no-deps --no-build-isolation -e .
	touch $@

# Needs uv. dbt's experimental parser is left out: we do not turn it on, and it downloads a binary while it builds.
lock:
	uv pip compile pyproject.toml --extra dev --universal --python-version $(VERSION) --upgrade \
		--no-emit-package dbt-core-experimental-parser --no-annotate --no-header -o requirements.txt
