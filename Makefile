# `make play` and `make test` set up all they need, in .venv and web/node_modules.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
PAGE := src/cairn/server/page/index.html
NODE_MODULES := web/node_modules/.installed
RULE_TESTS := $(wildcard $(addprefix tests/games/*/test_,rules.py set_up.py physics.py records.py table.py))

.PHONY: play party test test-page test-install lint lint-python lint-page coverage bench pins clean

play: .venv/.play $(PAGE)
	$(BIN)/cairn serve $(ARGS)

party: .venv/.play $(PAGE)
	$(BIN)/cairn serve --host 0.0.0.0 $(ARGS)

# The page is set up and checked on one core while Python is on the other.
# Browser tests often wait, so two cores take three at a time.
test:
	@$(MAKE) --no-print-directory -j2 lint test-page
	CAIRN_PAGE="$(CURDIR)/$(dir $(PAGE))" $(BIN)/pytest -q -n 3 --dist loadfile $(ARGS)

test-page: lint-page $(PAGE)
	cd web && npm test --silent

# Installs the last commit in new environments, from a wheel and from git, and plays on each.
# Also resolves the install for every platform that the README names.
test-install: .venv/.dev $(NODE_MODULES)
	$(BIN)/pytest -q -m install

lint: lint-python lint-page

lint-python: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check --quiet .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy

lint-page: $(NODE_MODULES)
	cd web && npm run --silent lint && npm run --silent typecheck

# Only plain Python can be measured, and it is too slow for the test that deals 300 islands.
coverage: .venv/.dev
	NUMBA_DISABLE_JIT=1 $(BIN)/coverage run --branch --include='src/cairn/games/*/rules/*' \
		-m pytest -q -k "not at_random" $(RULE_TESTS)
	for rules in src/cairn/games/*/rules; do \
		$(BIN)/coverage report --include="$$rules/*" --show-missing --fail-under=95 || exit; done

bench: .venv/.bench
	$(BIN)/python benchmarks/speed.py $(ARGS)

# Resolves constraints.txt afresh, for Python 3.11 on every platform.
pins: | $(BIN)/python
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header \
		--no-annotate --upgrade pyproject.toml -o constraints.txt

clean:
	rm -rf .venv web/node_modules $(dir $(PAGE))

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo "Cairn needs Python 3.11 or newer as '$(PYTHON)' (or say: make PYTHON=...)."; exit 1; }
	@$(PYTHON) -m venv .venv >/dev/null 2>&1 \
		|| { rm -rf .venv; echo "Cairn needs Python's venv module (on Debian: python3-venv)."; exit 1; }

.venv/.play: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Cairn's Python packages..."
	@$(INSTALL) -e .
	@touch $@

.venv/.dev .venv/.bench: .venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Cairn with its $* packages..."
	@$(INSTALL) -e '.[$*]'
	@touch $@ .venv/.play

$(NODE_MODULES): web/package.json web/package-lock.json
	@npm --version >/dev/null 2>&1 && node -e \
		'const [a, b] = process.versions.node.split("."); process.exit(+(a * 100 + +b < 2019))' \
		|| { echo "Cairn needs Node.js 20.19 or newer, with npm, to build its page."; exit 1; }
	@echo "Installing the page's packages..."
	@cd web && npm ci --loglevel=error
	@touch $@

$(PAGE): $(NODE_MODULES) $(shell find web -name node_modules -prune -o -type f -print)
	@echo "Building the page..."
	@cd web && npm run --silent build -- --logLevel warn
