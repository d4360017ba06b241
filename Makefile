PYTHON ?= python3
BIN := .venv/bin
PAGE_TOOLS := tests/bot/web/node_modules/.installed

.PHONY: run party languages lint-page test lint bench screenshots

run: .venv/.has-base $(if $(LANGUAGES),languages)
	@$(BIN)/tumbleword run

party: .venv/.has-base $(if $(LANGUAGES),languages)
	@$(BIN)/tumbleword party $(if $(LAN),--lan)

languages: .venv/.has-languages
	@$(BIN)/tumbleword language $(if $(LANGUAGES),add $(LANGUAGES),list)

test: .venv/.has-test $(if $(shell command -v npm),$(PAGE_TOOLS))
	$(BIN)/pytest -n auto --dist worksteal -ra

lint: .venv/.has-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-page: $(PAGE_TOOLS)
	cd tests/bot/web && npm run --silent check

$(PAGE_TOOLS): tests/bot/web/package.json
	cd tests/bot/web && npm install --silent --no-audit --no-fund
	@touch $@

bench: .venv/.has-bench
	$(BIN)/python -m benchmarks $(ONLY)

screenshots: .venv/.has-test .venv/.has-screenshots
	SCREENSHOTS=screenshots $(BIN)/pytest tests/cogs

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tumbleword needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.has-base: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
