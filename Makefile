PYTHON ?= python3

BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint requirements.lock
NPM := npm --prefix web --silent
PAGE := src/wardroom/server/static/index.html
# Folders are listed too, so that deleting a file rebuilds the page.
PAGE_SOURCES := $(shell find web -name node_modules -prune -o -print)

.PHONY: run test lint bench lock browser
.DELETE_ON_ERROR:

run: .venv/.run $(PAGE)
	$(BIN)/wardroom

test: lint $(PAGE) browser
	$(NPM) test
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: .venv/.dev web/node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NPM) run lint
	$(NPM) run typecheck

bench: .venv/.bench
	$(BIN)/python -m benchmarks

# After a change of dependencies. Versions that still fit are kept.
# It installs only uv, since the rest may not fit the old lock.
lock: | $(BIN)/pip
	@test -x $(BIN)/uv || $(PIP) uv
	$(BIN)/uv pip compile pyproject.toml --group dev --group bench --universal --python-version 3.11 \
		--quiet --no-annotate --custom-compile-command "make lock" --output-file requirements.lock

$(BIN)/pip:
	@test -x $(BIN)/python || $(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Wardroom needs Python 3.11 or newer, and $(PYTHON) is missing or older. Name another: make PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -m venv .venv || { \
		echo "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv." >&2; exit 1; }

.venv/.run: pyproject.toml requirements.lock | $(BIN)/pip
	$(PIP) --editable .
	@touch $@

.venv/.dev .venv/.bench: .venv/.%: .venv/.run
	$(PIP) pip
	$(PIP) --group $*
	@touch $@

web/node_modules/.installed: web/package.json web/package-lock.json
	@command -v npm >/dev/null && node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b >= 2019 ? 0 : 1)' || { \
		echo "Building the page needs Node.js 20.19 or newer, with npm, and it is missing or older. See https://nodejs.org/" >&2; exit 1; }
	npm --prefix web ci --include=dev
	@touch $@

$(PAGE): web/node_modules/.installed $(PAGE_SOURCES)
	$(NPM) run build

browser:
	@command -v chromium >/dev/null || { \
		as_root=$$(test "$$(id -u)" = 0 || echo sudo -n); \
		$$as_root apt-get update -qq && $$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq chromium; } || { \
		echo "The browser tests need chromium on PATH, and apt could not install it. Install it, then run make test again." >&2; exit 1; }
