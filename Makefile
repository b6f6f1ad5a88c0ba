PYTHON ?= python3
BIN := .venv/bin

# The LLM providers' clients that are installed. `coach` adds one, with `make client`, when it is first configured.
CLIENTS = $(filter $(addprefix langchain_,openai anthropic groq google_genai ollama),\
	$(notdir $(wildcard .venv/lib/*/site-packages/langchain_*)))
# Dependencies that `make run` leaves out. Only Chroma's cluster mode uses kubernetes.
LEFT_OUT := kubernetes langchain-openai
# uv is several times faster than pip, but does not read pip's settings, such as a mirror.
UV := $(BIN)/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt
PIP := $(BIN)/pip install --quiet --no-compile --constraint constraints.txt

.PHONY: run setup update client install test test-postgres check format constraints

run: .venv/.runtime
	@$(BIN)/coach

setup: .venv/.runtime
	@$(BIN)/coach setup

update: .venv/.runtime

client: | $(BIN)/uv
	@$(if $(CLIENTS),$(UV) $(CLIENTS) || $(PIP) $(CLIENTS))

install: .venv/.development

test: .venv/.development
	$(BIN)/pytest -n 2 --dist worksteal

# The tests that use a database, on a PostgreSQL server that is started for them.
test-postgres: .venv/.development
	$(BIN)/python -m tests.postgres $(BIN)/pytest -n 2 --dist worksteal -m 'storage or postgres'

check: .venv/.development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

format: .venv/.development
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

# Pins whatever is installed in .venv. Upgrade there first.
constraints:
	$(BIN)/pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

$(BIN)/uv: | $(BIN)/python
	@$(PIP) uv

.venv/.runtime: pyproject.toml constraints.txt | $(BIN)/uv
	@echo "Installing into .venv."
	@printf '%s\n' $(LEFT_OUT) > .venv/left-out.txt
	@$(UV) --excludes .venv/left-out.txt --editable . || { echo "Trying pip instead."; $(PIP) --editable .; }
	@$(MAKE) --silent client
	@touch $@

.venv/.development: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[all,dev]'
	@touch $@ .venv/.runtime
