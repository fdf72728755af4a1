HOST ?= 127.0.0.1
PORT ?= 8000

ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif

# The tests start Python many times over.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run setup test test-quick test-rules test-postgres test-install test-webkit soak bench \
	screenshots lint lint-scripts runtime

run: runtime
	@exec $(BIN)/python manage.py serve --host "$(HOST)" --port "$(PORT)"

test: setup
	$(BIN)/python -m pytest -n 3 --dist worksteal $(ARGS)

test-quick: setup
	$(BIN)/python -m pytest -q -n 2 --dist worksteal -m "not slow" --ignore=tests/browser $(ARGS)

test-rules: setup
	$(BIN)/python -m pytest -q tests/rules --cov=rules --cov-branch --cov-fail-under=100 \
		--cov-report=term-missing:skip-covered

test-postgres: setup
	$(BIN)/python -m tests.on_postgres $(ARGS)

test-install: setup
	$(BIN)/python -m pytest tests/campaigns/hosting/installs.py

test-webkit: setup
	xvfb-run --auto-servernum $(BIN)/python -m pytest tests/webkit/evening.py

soak: setup
	HAVERSACK_KILLS=20 $(BIN)/python -m pytest tests/campaigns/hosting/test_faults.py

bench: setup
	$(BIN)/python -m tests.bench

screenshots: setup
	$(BIN)/python -m tests.screenshots

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint templates --lint
	DATABASE_URL=sqlite://:memory: $(BIN)/python manage.py makemigrations --check --dry-run
	$(BIN)/python manage.py translations

lint-scripts:
	npx --yes @biomejs/biome@2.6.11 lint --error-on-warnings .

runtime: | .venv
	$(call install,requirements.txt)

setup: runtime
	$(call install,requirements-dev.txt)

# A copy of each list in .venv records what is installed, so a second start skips pip.
install = @cmp -s $(1) .venv/$(1) || { \
	echo "Installing $(1) ..." && \
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $(1) && \
	cp $(1) .venv/$(1); }

.venv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Haversack needs Python 3.11 or newer. Name one like this: make run PYTHON=python3.12")'
	@$(PYTHON) -c 'import ensurepip' || { echo "Python's venv module is missing (Debian: apt install python3-venv)."; exit 1; }
	$(PYTHON) -m venv .venv
