# Every target does its own set-up. Choose the interpreter with, say, PYTHON=python3.13.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/.ready
PEERS := .cache/peers
MUTMUT := .cache/mutmut
INSTALL := -m pip install --quiet --disable-pip-version-check --no-deps
TESTED_SITE := .cache/site
# Some container images set this. Each command would then compile the package anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve test tested-site bench mutants check lint books pins chromium runtime

# Preview the course. For one language: make serve ARGS="--lang he"
serve: $(READY)
	@$(BIN)/bayesdoc runtime || true
	$(BIN)/bayesdoc serve $(ARGS)

# All that CI runs. ARGS go to pytest.
test: chromium runtime
	@.ci/get-firefox
	@.ci/get-epubcheck
	@$(MAKE) --no-print-directory --jobs 2 lint tested-site
	BAYESDOC_SITE=$(TESTED_SITE) $(BIN)/pytest --numprocesses auto --dist worksteal $(ARGS)

tested-site: check
	$(BIN)/bayesdoc build --site-dir $(TESTED_SITE)

# Compare with the peers. For the other sections: make bench ARGS=--help
bench: $(READY) $(PEERS)/.ready chromium
	$(BIN)/python -m tests.benchmarks --peers $(PEERS) $(ARGS)

# Mutation testing of the mathematics and the number formatting. ARGS go to `mutmut run`.
mutants: $(MUTMUT)/.ready
	$(MUTMUT)/bin/python -m tests.mutation $(ARGS)

check: $(READY)
	$(BIN)/bayesdoc check

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# The site as it is published, with its books, in site/.
books: chromium runtime
	$(BIN)/bayesdoc pdf --site-dir site

# After a change of dependencies. Needs uv; ARGS=--upgrade moves every pin.
PIN := uv pip compile --quiet --universal --python-version 3.11.5 --no-annotate \
	--custom-compile-command "make pins"
pins:
	$(PIN) $(ARGS) --extra dev pyproject.toml -o requirements.txt
	$(PIN) $(ARGS) tests/benchmarks/peers.in -o tests/benchmarks/peers.txt
	$(PIN) $(ARGS) tests/mutation/tools.in -o tests/mutation/tools.txt

# Python for the labs' pages. `serve` does without it where there is no npm.
runtime: $(READY)
	@$(BIN)/bayesdoc runtime || { .ci/get-npm && $(BIN)/bayesdoc runtime; }

chromium: $(READY)
	@.ci/get-chromium $(BIN)/python

$(READY): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11, 5))' || { \
		echo "bayesdoc needs Python 3.11.5 or newer, but '$(PYTHON)' is older or missing."; \
		echo "Name another one, as in: make $(MAKECMDGOALS) PYTHON=python3.13"; exit 1; } >&2
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/python $(INSTALL) -r requirements.txt
	$(BIN)/python $(INSTALL) --no-build-isolation --editable .
	@touch $@

$(PEERS)/.ready: tests/benchmarks/peers.txt | $(READY)
	$(BIN)/python -m venv --clear $(PEERS)
	$(PEERS)/bin/python $(INSTALL) -r $<
	@touch $@

$(MUTMUT)/.ready: requirements.txt tests/mutation/tools.txt
	$(PYTHON) -m venv --clear $(MUTMUT)
	$(MUTMUT)/bin/python $(INSTALL) $(addprefix -r ,$^)
	@touch $@
