PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Files are dealt out in the order that tests/conftest.py sets.
PYTEST := $(BIN)/pytest -q -n auto --dist loadfile --no-loadscope-reorder

.PHONY: demo test test-all lint docs

demo: $(VENV)/.installed
	$(BIN)/skillprobe audit fixtures --fail-on never

test: $(VENV)/.installed-dev
	$(PYTEST) -m 'not slow'

test-all: $(VENV)/.installed-dev
	$(PYTEST)

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# What is generated from the code. A test fails when any of it is stale.
docs: $(VENV)/.installed-dev
	$(BIN)/python -m skillprobe.report.rulebook > docs/reference/rules.md
	$(BIN)/python -m skillprobe.report.formats.json > docs/report.schema.json
	$(BIN)/python -m tests.server.describe
	$(BIN)/python -m tests.surface
	$(BIN)/python -m tests.snapshots

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e .
	touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e '.[dev]'
	touch $@ $(VENV)/.installed
