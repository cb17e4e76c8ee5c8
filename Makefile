PYTHON ?= python3
BIN := .venv/bin
BIOME := node_modules/.bin/biome
PYTEST := $(BIN)/python -m pytest -q -n auto --maxprocesses 4 --dist worksteal
PACKAGES ?= build/packages
RUN ?= runs/main

.PHONY: play site package format lint check test test-released test-browsers benchmark train python

play: site
	$(PYTHON) -m hearts $(ARGS)

site: python
	$(PYTHON) -m tools.site

# The wheel and the sdist, away from the site in dist/.
package: python
	@$(PYTHON) -m tools.prepare test
	$(BIN)/python -m build --no-isolation --outdir "$(PACKAGES)"

format: python
	@$(PYTHON) -m tools.prepare test node_tools
	$(BIN)/ruff format .
	$(BIOME) format --write

lint: python
	@$(PYTHON) -m tools.prepare test node_tools
	$(BIOME) check --error-on-warnings
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The quick tier: no browser, and no site.
check: lint
	$(PYTEST) -m "not slow" --ignore tests/browser $(ARGS)

test: lint site
	@$(PYTHON) -m tools.prepare browser
	$(PYTEST) -m "not released" $(ARGS)

# The real pages of the released versions, beside today's saves. They are built once, in build/.
test-released: site
	@$(PYTHON) -m tools.prepare test browser
	$(BIN)/python -m pytest -q -m released $(ARGS)

# A hand and every screen in Firefox and in WebKit, with screenshots in build/screenshots/.
test-browsers: site
	@$(PYTHON) -m tools.prepare test other_browsers
	$(BIN)/python -m tools.other_browsers $(ARGS)

benchmark: site
	@$(PYTHON) -m tools.prepare test browser
	$(BIN)/python -m tools.benchmarks $(ARGS)

# Stopping it loses little: the same command carries on. The variables stop glibc from handing
# each batch's memory back to the system.
train: python
	@$(PYTHON) -m tools.prepare train
	MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=1000000000 \
		.venv-train/bin/python -m training.train $(RUN) $(ARGS)

python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Hearts needs Python 3.11 or later as '$(PYTHON)'. Install it, or name it: make PYTHON=python3.12" >&2; \
		exit 1; }
