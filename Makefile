# `make play` and `make test` need only Python 3.11 or later. The client's targets need Node 20 or later as well.
PYTHON ?= python3
BIN := .venv/bin
PIP := -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
SOURCE := pyproject.toml setup.py constraints.txt $(shell find src/kilowatt -type f -not -path '*/__pycache__/*')

.PHONY: play test test-long test-install lint client client-check bench screenshots

# Install the compiled package and open the page.
play: .venv-play/installed
	.venv-play/bin/kilowatt

# The quick suite, on the source as it is (interpreted).
test: .venv/installed
	$(BIN)/pytest -n 2 -rfEs

# Many games and many kills.
test-long: .venv/installed
	$(BIN)/pytest -n 2 -rfEs -m long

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
client: web/node_modules/.package-lock.json
	npm --prefix web run build

client-check: client
	npm --prefix web run lint
	npm --prefix web run check
	@test -z "$$(git status --porcelain src/kilowatt/server/static)" || { echo "Commit the output of 'make client'."; exit 1; }

# The engine's speed beside catanatron's. Run the other scripts in benchmarks/ with the same PYTHONPATH.
bench: .venv/installed build/compiled/installed
	$(BIN)/python $(PIP) --editable '.[bench]'
	PYTHONPATH=build/compiled $(BIN)/python benchmarks/speed.py

# Remake the README's pictures from the built page. It needs Chromium.
screenshots: .venv/installed
	$(BIN)/python -m scripts.screenshots

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python $(PIP) --editable '.[dev]'
	touch $@

.venv-play/installed: $(SOURCE)
	@echo "Installing Kilowatt. Compiling the engine takes two or three minutes, once."
	$(PYTHON) -m venv .venv-play
	rm -rf build/lib*
	.venv-play/bin/python $(PIP) .
	touch $@

# A wheel in dist/, and its contents where PYTHONPATH can put them before the source.
build/compiled/installed: .venv/installed $(SOURCE)
	rm -rf dist build/compiled
	$(BIN)/python -m build --no-isolation --quiet
	$(BIN)/python $(PIP) --no-deps --target build/compiled dist/*.whl
	touch $@

web/node_modules/.package-lock.json: web/package-lock.json
	npm --prefix web ci
