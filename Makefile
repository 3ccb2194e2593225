PYTHON ?= python3

BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint requirements.lock
UV := $(BIN)/uv pip install --quiet --python $(BIN)/python --constraint requirements.lock
NPM := npm --prefix web --silent
WRITE_TYPES := $(BIN)/python scripts/answer_shapes.py | $(NPM) run types
PAGE := src/wardroom/server/static/index.html
# Folders are listed too, so that deleting a file rebuilds the page. The rulebook is read from docs/ and the games' data.
PAGE_SOURCES := $(shell find web -name node_modules -prune -o -print) $(shell find docs src/wardroom -name '*.md' -o -name '*.toml' -o -name '*.csv') docs/rules/diagrams.json

SIDE_BY_SIDE := --no-print-directory --jobs=4 $(if $(filter output-sync,$(.FEATURES)),--output-sync)

.PHONY: run test test-all quick lint lint-python lint-web types test-web coach bench lock browser postgresql
.DELETE_ON_ERROR:
# Else every process that a test starts would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

run: .venv/.run $(PAGE)
	$(BIN)/wardroom

test test-all:
	@$(MAKE) $(SIDE_BY_SIDE) postgresql coach lint test-web $(PAGE)
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

# For daily work: the linters, and the tests that need no browser, server or database.
quick: lint-python
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 $(addprefix tests/,core olympics squadrons records released typed)

test-web: web/node_modules/.installed
	$(NPM) test -- --testTimeout=60000

# Fills Numba's cache, so that no two test processes compile the same code.
coach: .venv/.dev
	$(BIN)/python -c 'from wardroom.bots.olympics.coach.advising import warm_up; warm_up()'

lint: lint-python lint-web

lint-python: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-web: .venv/.dev web/node_modules/.installed
	@$(WRITE_TYPES) -- --check || { echo "The page's types are not the server's. Run: make types" >&2; exit 1; }
	$(NPM) run lint
	$(NPM) run typecheck

# After a change to the shape of a view or an answer.
types: .venv/.dev web/node_modules/.installed
	$(WRITE_TYPES)

bench: .venv/.bench
	$(BIN)/python -m benchmarks

# After a change of dependencies. Versions that still fit are kept.
# It installs only uv, since the rest may not fit the old lock.
lock: | $(BIN)/uv
	$(BIN)/uv pip compile pyproject.toml --group dev --group bench --universal --python-version 3.11 \
		--quiet --no-annotate --custom-compile-command "make lock" --output-file requirements.lock

$(BIN)/pip:
	@test -x $(BIN)/python || $(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Wardroom needs Python 3.11 or newer, and $(PYTHON) is missing or older. Name another: make PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -m venv .venv || { \
		echo "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv." >&2; exit 1; }

$(BIN)/uv: | $(BIN)/pip
	$(PIP) uv

.venv/.run: pyproject.toml requirements.lock | $(BIN)/pip
	$(PIP) --editable .
	@touch $@

.venv/.dev .venv/.bench: .venv/.%: pyproject.toml requirements.lock | $(BIN)/uv
	$(UV) --editable . --group $*
	@touch $@

web/node_modules/.installed: web/package.json web/package-lock.json
	@command -v npm >/dev/null && node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b >= 2019 ? 0 : 1)' || { \
		echo "Building the page needs Node.js 20.19 or newer, with npm, and it is missing or older. See https://nodejs.org/" >&2; exit 1; }
	npm --prefix web ci --include=dev
	@touch $@

$(PAGE): web/node_modules/.installed $(PAGE_SOURCES)
	$(NPM) run build

browser:
	@command -v chromium-headless-shell >/dev/null || command -v chromium >/dev/null || { \
		as_root=$$(test "$$(id -u)" = 0 || echo sudo -n); \
		$$as_root apt-get update -qq && \
		$$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium-headless-shell fonts-liberation; } || { \
		echo "The browser tests need chromium on PATH, and apt could not install it. Install it, then run make test again." >&2; exit 1; }

# The tests start a cluster of their own, so Debian is told to make none. After browser, since apt runs one at a time.
postgresql: browser
	@command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || { \
		as_root=$$(test "$$(id -u)" = 0 || echo sudo -n); \
		rule=/etc/postgresql-common/createcluster.d/wardroom-tests.conf; \
		$$as_root apt-get update -qq && $$as_root mkdir -p "$${rule%/*}" && \
		echo "create_main_cluster = false" | $$as_root tee "$$rule" >/dev/null && \
		$$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends postgresql; \
		status=$$?; $$as_root rm -f "$$rule"; test $$status = 0; } || { \
		echo "The storage tests need PostgreSQL's initdb on PATH, and apt could not install it. Install it, then run make test again." >&2; exit 1; }
