# `make play` and `make test` need only Python 3.11 or later. If `python3` is older, name another:
# `make play PYTHON=python3.12`. The client's targets need Node 20 or later as well.
PYTHON ?= python3
BIN := .venv/bin
PIP := -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
SOURCE := pyproject.toml setup.py constraints.txt $(shell find src/kilowatt -type f -not -path '*/__pycache__/*')

.PHONY: play test test-long test-floors test-training test-install lint client client-check bench screenshots always

# Install into .venv-play and open the page, as in `make play ARGS=--share`. Once made, that keeps its Python.
play:
	@if [ "$(origin PYTHON)" = file ] && .venv-play/bin/python $(NEW_ENOUGH) 2>/dev/null; then \
	  exec .venv-play/bin/python scripts/play.py $(ARGS); \
	fi; \
	$(REQUIRE_PYTHON); exec $(PYTHON) scripts/play.py $(ARGS)

# The quick suite, on the source as it is (interpreted).
test: .venv/installed
	$(BIN)/pytest -n 2 --dist worksteal -rfEs

# Many games, many kills, the floors, and other browsers (Debian's firefox-esr, webkit2gtk-driver and xvfb).
test-long: .venv/installed test-floors test-training
	$(BIN)/pytest -n 2 --dist worksteal -rfEs -m long

# The tests of all that uses a library, with the lowest version of each that pyproject.toml allows.
test-floors: .venv-floors/installed
	.venv-floors/bin/pytest -n 2 -rfEs tests/server tests/cli tests/arena tests/envs tests/test_records.py \
	  --ignore tests/server/web/test_schemathesis.py

# The league, and the guide's training. PyTorch is too large for the quick suite.
test-training: .venv/installed
	$(BIN)/python $(PIP) --editable '.[training]' sb3-contrib
	$(BIN)/mypy training
	$(BIN)/pytest -m training tests/training tests/test_bot_guide.py

# Installs into empty environments, and runs the engines' and bots' tests compiled.
test-install: .venv/installed build/compiled/installed
	$(BIN)/pytest -m install tests/install
	PYTHONPATH=build/compiled $(BIN)/pytest -n 2 tests/test_*.py tests/powergrid tests/futureenergy tests/bots tests/envs

lint: .venv/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# Build the page into src/kilowatt/server/static. The result is committed, so that installing needs no Node.
# So are the page's types, which are generated from Python's.
client: .venv/installed web/node_modules/.package-lock.json
	$(BIN)/python scripts/page_types.py
	npm --prefix web run build

client-check: client
	npm --prefix web run lint
	npm --prefix web run check
	@test -z "$$(git status --porcelain src/kilowatt/server/static 'web/src/*/generated.ts')" || \
	  { echo "Commit the output of 'make client'."; exit 1; }

# The engine's speed beside catanatron's. Run the other scripts in benchmarks/ with the same PYTHONPATH.
bench: .venv/installed build/compiled/installed
	$(BIN)/python $(PIP) --editable '.[bench]'
	PYTHONPATH=build/compiled $(BIN)/python benchmarks/speed.py

# Remake the README's pictures from the built page. It needs Chromium.
screenshots: .venv/installed
	$(BIN)/python -m scripts.screenshots

NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
MINOR := -c 'import sys; print(sys.version_info[:2])'
REQUIRE_PYTHON = $(PYTHON) $(NEW_ENOUGH) 2>/dev/null || { \
  found=$$($(PYTHON) --version 2>&1) || found="not there"; \
  echo "Kilowatt needs Python 3.11 or later, and $(PYTHON) is $$found." >&2; \
  echo "Install a later one, and name it: make $(or $(MAKECMDGOALS),play) PYTHON=python3.12" >&2; \
  exit 1; }

# An environment is made afresh if its Python is too old, no longer runs, or is not the one that PYTHON= names.
.venv/pyvenv.cfg .venv-floors/pyvenv.cfg: always
	@if { $(@D)/bin/python $(NEW_ENOUGH) && $(@D)/bin/python -c 'import pip'; } 2>/dev/null && \
	  { [ "$(origin PYTHON)" = file ] || [ "$$($(@D)/bin/python $(MINOR))" = "$$($(PYTHON) $(MINOR))" ]; }; then :; \
	else $(REQUIRE_PYTHON); $(PYTHON) -m venv --clear $(@D); \
	fi

.venv/installed: .venv/pyvenv.cfg pyproject.toml constraints.txt
	$(BIN)/python $(PIP) --editable '.[dev]'
	touch $@

.venv-floors/installed: .venv-floors/pyvenv.cfg pyproject.toml
	grep -oE '"[a-z][^"]*>=[^"]+"' pyproject.toml | tr -d '"' | sed 's/>=/==/' > .venv-floors/floors.txt
	.venv-floors/bin/python -m pip install --quiet --disable-pip-version-check --requirement .venv-floors/floors.txt \
	  --editable . httpx hypothesis pandas psutil pytest pytest-xdist pyyaml trustme
	touch $@

# A source archive and a wheel in dist/, and the wheel's contents where PYTHONPATH can put them before the source.
build/compiled/installed: .venv/installed MANIFEST.in $(SOURCE)
	rm -rf dist build/compiled
	$(BIN)/python -m build --no-isolation --quiet
	$(BIN)/python $(PIP) --no-deps --target build/compiled dist/*.whl
	touch $@

web/node_modules/.package-lock.json: web/package-lock.json
	npm --prefix web ci
