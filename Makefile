PYTHON ?= python3
BIN := .venv/bin
TEMPLATES := templates games/templates

.PHONY: run test test-postgresql benchmark lint format translations freeze lock

run: .venv/run.stamp
	$(BIN)/troxua serve $(ARGS)

# tests/conftest.py gives the order of the modules.
PYTEST := $(BIN)/python -m pytest -n 2 --dist loadscope --no-loadscope-reorder

test: .venv/dev.stamp
	$(PYTEST) $(ARGS)

test-postgresql: .venv/dev.stamp
	tools/with-services $(PYTEST) -m postgresql $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint --check --lint $(TEMPLATES)
	@# djLint leaves a long line alone when it holds text. An SVG path may be of any length.
	! grep -rnE --include='*.html' '.{201}' $(TEMPLATES) | grep -v '<path [^>]*d="[^"]*" */>$$'
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/troxua makemigrations --check --dry-run
	$(BIN)/python -m tools.translations --check

# djLint can move a space that a reader sees, beside a tag such as {% if %}: read its changes.
format: .venv/dev.stamp
	$(BIN)/ruff format .
	$(BIN)/djlint --reformat --quiet --warn $(TEMPLATES)

benchmark: .venv/dev.stamp
	$(BIN)/python -u -m benchmarks $(ARGS)

translations: .venv/dev.stamp
	$(BIN)/python -m tools.translations $(ARGS)

freeze: .venv/dev.stamp
	$(BIN)/python -m tools.freeze_release $(ARGS)

lock:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-annotate --no-strip-markers --custom-compile-command "make lock" -q -o constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv, which takes a minute"
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv, with the test tools, which takes a minute or two"
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	@touch $@ .venv/run.stamp
