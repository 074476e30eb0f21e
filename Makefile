PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# More workers than cores, because the tests of the service mostly wait for real-time video.
TEST_WORKERS ?= 4
# Subprocesses reuse bytecode. Files start in path order, so the slow integration tests come first.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --dist loadfile --no-loadscope-reorder

.PHONY: demo test test-unit test-accuracy lint servers

demo: $(VENV)/plain
	$(BIN)/affray download || echo "The demo runs without the verifier."
	$(BIN)/affray demo

test: $(VENV)/dev
	PATH="$(CURDIR)/.servers/bin:$$PATH" $(PYTEST) --numprocesses $(TEST_WORKERS)

test-unit: $(VENV)/dev
	$(PYTEST) --numprocesses auto tests/unit

# Unlike `make test`, this fails without the data sets. Run it before releasing a model.
test-accuracy: $(VENV)/dev
	AFFRAY_TEST_DATA="$${AFFRAY_TEST_DATA:?set it to the directory of the public data sets}" $(BIN)/pytest tests/accuracy

# The RTSP server for the service's tests, which Debian does not have.
servers:
	micromamba create --quiet --yes --prefix "$(CURDIR)/.servers" --channel conda-forge mediamtx=1.17

lint: $(VENV)/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Affray needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/plain: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/dev: pyproject.toml | $(BIN)/python
	@echo "Installing PyTorch and the test tools. The first time, this takes a few minutes."
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@
