PYTHON ?= python3
BIN := .venv/bin
COMPILE := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-annotate \
	--custom-compile-command "make requirements" --extra shakespeare
FOR_PYODIDE = $(BIN)/python -m pip install --quiet --upgrade --target $@ --no-compile --only-binary :all: \
	--ignore-requires-python --platform pyemscripten_2026_0_wasm32 --python-version 3.14
WHEELS := .venv/pyodide .venv/pyodide-readers
IN_PARALLEL := -n auto --maxprocesses 4 --dist loadfile
EDITORS := tests/offline/extension/node_modules

.PHONY: run offline test test-slow lint benchmark requirements

run: .venv/app
	$(BIN)/python -m predictor app $(if $(PORT),--port $(PORT))

offline: .venv/app $(WHEELS) node_modules
	$(BIN)/python -m offline.build

test: .venv/dev
	$(BIN)/python -m pytest -m "not slow" $(IN_PARALLEL)

test-slow: .venv/dev $(WHEELS) node_modules $(EDITORS)
	$(BIN)/python -m pytest -m slow $(IN_PARALLEL)

lint: .venv/dev node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run check

benchmark: .venv/dev
	$(BIN)/python -m benchmarks.peers

requirements: .venv/dev
	$(COMPILE) -o requirements.txt
	$(COMPILE) --extra dev --constraint requirements.txt -o requirements-dev.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/app: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt -e .
	touch $@

.venv/dev: requirements-dev.txt .venv/app
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@

# The core's two packages, built for the Pyodide in package.json.
.venv/pyodide: Makefile | .venv/app
	$(FOR_PYODIDE) numpy==2.6.0 msgspec==0.23.0
	touch $@

# What reading a user's file needs there besides.
.venv/pyodide-readers: Makefile requirements.txt | .venv/app
	$(FOR_PYODIDE) --constraint requirements.txt chardet webvtt-py
	touch $@

node_modules: package-lock.json
$(EDITORS): $(dir $(EDITORS))package-lock.json
node_modules $(EDITORS):
	npm ci --no-audit --no-fund --prefix $(@D)
	touch $@
