PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile -c constraints.txt

# Packages are installed uncompiled, and the tests start the bot many times: let Python cache bytecode.
unexport PYTHONDONTWRITEBYTECODE

# One more than there are cores, since the loopback tests spend most of their time waiting.
WORKERS = $$(($$(getconf _NPROCESSORS_ONLN) + 1))

.PHONY: run setup demo test lint

run: .venv/has-demo
	@$(BIN)/baithak run --or-demo

setup: .venv/has-demo
	@$(BIN)/baithak setup

demo: .venv/has-demo
	@$(BIN)/baithak demo

test: .venv/has-test
	@$(INSTALL) -e ".[references]" || echo "No outside references for this platform: their tests will be skipped."
	$(BIN)/pytest -n $(WORKERS) --dist worksteal

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing in .venv, which takes a minute or two."
	@$(INSTALL) -e ".[$*]"
	@touch $@

$(BIN)/python:
	@$(PYTHON) -m venv .venv
