# `make run` and `make test` do all their own set-up, in .venv/ and node_modules/.

PYTHON ?= python3
VENV ?= .venv
PORT ?= 8000
BIN := $(VENV)/bin
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder -ra

# Without corpora of its own, a checkout uses those that lie where .ci/run finds them.
OWN_CORPORA := $(WORDTAFL_CORPORA)$(filter-out corpora/manifests,$(wildcard corpora/*))
SHARED_CORPORA := $(if $(OWN_CORPORA),,$(wildcard ../shared/corpora))
CORPORA_OPTION := $(if $(SHARED_CORPORA),--corpora $(SHARED_CORPORA))

.PHONY: run library test test-slow test-browsers check format declarations

# `make run HOST=0.0.0.0` serves a room. A HOST that a shell or conda exports must not open it.
run: $(VENV)/installed
	$(BIN)/wordtafl serve $(CORPORA_OPTION) --port $(PORT) $(if $(filter command line,$(origin HOST)),--host $(HOST))

# The only target that downloads corpora. `make run` then serves the site that it has built.
library: $(VENV)/installed
	$(if $(SHARED_CORPORA),,$(BIN)/wordtafl fetch)
	$(BIN)/wordtafl build $(CORPORA_OPTION)

test: $(VENV)/installed-dev node_modules/.package-lock.json
	$(BIN)/python -m tools.find_chromium
	PYTHON=$(BIN)/python npm test --silent
	$(PYTEST) -m "not slow" $(PYTEST_ARGS)

test-slow: $(VENV)/installed-dev node_modules/.package-lock.json
	$(PYTEST) -m slow $(PYTEST_ARGS)

test-browsers: $(VENV)/installed-dev
	xvfb-run -a -s "-screen 0 1366x1100x24" $(BIN)/pytest -ra $(PYTEST_ARGS) tests/other_browsers

check: $(VENV)/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	$(BIN)/python -m tools.declarations --check
	npm run --silent check

declarations: $(VENV)/installed-dev
	$(BIN)/python -m tools.declarations

format: $(VENV)/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff format .
	npx prettier --log-level warn --write web/js web/css tests/js

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Wordtafl needs Python 3.11 or newer. Name one: make PYTHON=python3.12" >&2; exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile --editable .
	touch $@

$(VENV)/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile --editable '.[dev]'
	touch $@ $(VENV)/installed

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || \
		{ echo "The tests need Node.js 20 or newer with npm, for Pyodide and axe-core." >&2; exit 1; }
	npm ci --loglevel error
