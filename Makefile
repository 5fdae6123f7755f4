VENV ?= .venv
CASE ?= build/case
IMAGE ?= build/tapboom.img.xz
RELEASE ?= dist
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
STAND_IN := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/tapboom-image/$(or $(PI_SUITE),trixie).img
TEST_IMAGE := build/test-image/tapboom.img.xz
BIN := $(VENV)/bin
PYTHON ?= python3 python3.12 python3.11 python3.13 python3.14
FIT := import sys, venv, ensurepip; sys.exit(sys.version_info < (3, 11))
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run voice test test-slow test-all lint bench soak mutants plays pictures case kit release test-vm test-windows image test-image install uninstall

run: $(VENV)/has-tapboom
	$(BIN)/tapboom sim $(ARGS)

voice: $(VENV)/has-voice
	$(BIN)/tapboom voice $(if $(VOICE),--models "$(VOICE)") $(ARGS)

test: $(VENV)/has-test
	$(BIN)/python -m pytest -m "not slow" --brief -n auto --maxprocesses 4 --dist loadfile $(ARGS)

# These mostly wait, so there can be more workers than cores. What was --brief runs again, in full.
test-slow: $(VENV)/has-test
	$(BIN)/python -m pytest -m "slow or soak or hypothesis or stateful" -n 4 --dist worksteal $(ARGS)

test-all: test test-slow

lint: $(VENV)/has-lint node_modules/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/eslint device/phones/page
	node_modules/.bin/tsc

bench: $(VENV)/has-test
	$(BIN)/python -m benchmarks $(ARGS)

soak: $(VENV)/has-test
	$(BIN)/python -m pytest --soak -m soak -s $(ARGS)

mutants: $(VENV)/has-mutants
	$(BIN)/python -m tests.mutation $(ARGS)

plays: $(VENV)/has-test
	$(BIN)/python -m pytest tests/plays --rewrite $(ARGS)

pictures: $(VENV)/has-test
	$(BIN)/python -m docs.make_pictures

case:
	@command -v openscad >/dev/null || { echo "make case needs OpenSCAD (on Debian: sudo apt install openscad)" >&2; exit 1; }
	@mkdir -p "$(CASE)"
	for file in shell.stl base.stl blank.stl template.pdf; do \
		openscad --hardwarnings -o "$(CASE)/$$file" -D "part=\"$${file%.*}\"" $(ARGS) case/case.scad || exit 1; \
	done

kit: $(VENV)/has-kit
	$(BIN)/python -m tools.kit

release: $(VENV)/has-tapboom
	$(BIN)/python -m tools.release files "$(RELEASE)"
ifdef BASE
	$(SUDO) env VOICE="$(VOICE)" bash image/build "$(BASE)" "$(RELEASE)/tapboom.img.xz"
	$(BIN)/python -m tools.release imager "$(RELEASE)/tapboom.img.xz" $(if $(URL),--url "$(URL)")
endif

test-vm: $(VENV)/has-test
	tests/vm/rig/build
	$(BIN)/python -m pytest tests/vm/test_*.py $(ARGS)

test-windows: $(VENV)/has-test
	tests/windows/rig $(BIN)/python build/test-windows
	xvfb-run -a $(BIN)/python -m pytest tests/windows/test_*.py $(ARGS)

test-image: $(VENV)/has-test
	tests/image/rig/build
	rm -f $(dir $(TEST_IMAGE))plain.img
	$(SUDO) env XZ_OPT=-0 VOICE=no bash image/build "$(STAND_IN)" $(TEST_IMAGE)
	$(BIN)/python -m pytest tests/image/emulated/test_*.py $(ARGS)
	tests/image/rig/wheels $(TEST_IMAGE)

# Through bash, as a USB stick drops the execute bits.
image:
	@bash image/build "$(BASE)" "$(IMAGE)"

install:
	bash systemd/install

uninstall:
	bash systemd/uninstall

$(BIN)/python:
	@for python in $(PYTHON); do \
		if $$python -c '$(FIT)' 2>/dev/null; then exec $$python -m venv $(VENV); fi; \
	done; \
	echo "tapboom needs Python 3.11 or later, with venv (on Debian: sudo apt install python3-venv)" >&2; \
	exit 1

node_modules/has-lint: package.json
	@command -v npm >/dev/null || { echo "make lint needs Node.js and npm (on Debian: sudo apt install npm)" >&2; exit 1; }
	npm install --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

$(VENV)/has-tapboom: pyproject.toml | $(BIN)/python
	$(PIP) --editable .
	@touch $@

$(VENV)/has-test $(VENV)/has-lint $(VENV)/has-mutants $(VENV)/has-voice $(VENV)/has-kit: $(VENV)/has-%: pyproject.toml | $(BIN)/python
	$(PIP) --editable '.[$*]'
	@touch $@
