PYTHON ?= python3
BIN := .venv/bin
BIOME := node_modules/.bin/biome
PYTEST := $(BIN)/python -m pytest -q -n auto --maxprocesses 4 --dist worksteal
# Installs what the target lacks. tools/prepare.py lists what each one needs.
PREPARE = $(PYTHON) -m tools.prepare $@
PACKAGES ?= build/packages
RUN ?= runs/main

.PHONY: play site package format lint check test test-training test-released test-browsers
.PHONY: benchmark compiled-search train python

play: site
	$(PYTHON) -m hearts $(ARGS)

site: python
	$(PYTHON) -m tools.site

# Builds the wheel and the sdist, in a folder apart from the site in dist/.
package: python
	@$(PREPARE)
	$(BIN)/python -m build --no-isolation --outdir "$(PACKAGES)"

format: python
	@$(PREPARE)
	$(BIN)/ruff format .
	$(BIOME) format --write

lint: python
	@$(PREPARE)
	$(BIOME) check --error-on-warnings
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Runs the quick tests, which need no browser and no built site. OpenSpiel's tests are all slow,
# and collecting them would import it.
check: lint
	@$(PREPARE)
	$(PYTEST) -m "not slow" --ignore tests/browser --ignore-glob "*open_spiel*" $(ARGS)

# Runs every test but those of the next three targets.
test: lint site
	@$(PREPARE)
	$(PYTEST) -m "not released" $(ARGS)

# Runs the trainer's tests. They need PyTorch, which on Linux is a download of about 3 GB.
test-training: python
	@$(PREPARE)
	$(PYTEST) tests/training $(ARGS)

# Opens today's saves in the real pages of the released versions, which are built once in build/.
# Also installs the game from Git, with no cache.
test-released: site
	@$(PREPARE)
	$(BIN)/python -m pytest -q -m released $(ARGS)

# Plays a hand and opens every screen in Firefox and WebKit. Screenshots go to build/screenshots/.
# Then checks the golden moves in both, and in Chromium.
test-browsers: site
	@$(PREPARE)
	$(BIN)/python -m tools.other_browsers $(ARGS)
	$(BIN)/python -m tools.golden_in_browsers $(ARGS)

benchmark: site
	@$(PREPARE)
	$(BIN)/python -m tools.benchmarks $(ARGS)

# Rebuilds hearts/ai/compiled/search.wasm, which is committed. Only this and the trainer need Numba.
compiled-search: python
	@$(PREPARE)
	$(BIN)/python -m tools.compiler

# Trains the networks. If it is stopped, the same command resumes it. The variables stop glibc from
# handing each batch's memory back to the system.
train: python
	@$(PREPARE)
	MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=1000000000 \
		.venv-train/bin/python -m training.train $(RUN) $(ARGS)

python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Hearts needs Python 3.11 or later as '$(PYTHON)'. Install it, or name it: make PYTHON=python3.12" >&2; \
		exit 1; }
