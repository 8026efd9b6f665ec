# make demo and make test need only Python 3.11 or 3.12.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint

demo: $(VENV)/.installed
	mkdir -p build
	$(BIN)/smokeext extract examples/notes.csv -o build/results.csv
	$(BIN)/smokeext explain examples/note.txt --note-date 2024-05-31 --age 62
	$(BIN)/smokeext evaluate build/results.csv examples/answers.csv
	$(BIN)/smokeext patients examples/cohort.csv -o build/list.html --as-of 2025-06-30 --keep clinic,phone --social
	@echo "Open $(CURDIR)/build/list.html in a browser."

test: $(VENV)/.installed-dev
	$(BIN)/pytest

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: setup.cfg | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.installed-dev: setup.cfg | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ $(VENV)/.installed
