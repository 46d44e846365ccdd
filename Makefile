# A thin front for the presets in CMakePresets.json. Each target first installs what it needs and lacks.

JOBS ?= 2
PREFIX ?= /usr/local

INSTALL := scripts/install.sh
WEB := scripts/web.sh
CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/kith
PYTHON_TOOLS := $(CACHE)/python-tools

# $(call find_files,-name '*.py') leaves out hidden folders, packages and build trees.
find_files = find . \( -name '.?*' -o -name node_modules -o -path './build*' \) -prune -o -type f \( $(1) \) -print | sort
C_FILES = $$($(call find_files,-name '*.[ch]' -o -name '*.[ch]pp'))
TYPED_PYTHON_FILES = $$($(call find_files,-name '*.py' ! -path './tests/*' ! -name 'test_*'))

# $(call configure,PRESET,OPTIONS,GROUPS)
configure = cmake --preset $(1) $(2) --log-level=WARNING || { $(INSTALL) --list $(3); exit 1; }

.NOTPARALLEL:
.PHONY: build run test bench lint sanitize tsan install format clean help configured configured-with-tests

build: configured ## Build the library and build/bin/kith
	cmake --build --preset release --target kith-cli

run: build ## Run the sample town in the inspector, until Ctrl-C
	build/bin/kith run town --inspect --scenario examples/welcome.yaml

install: build ## Install the libraries, the program and the packs under PREFIX
	cmake --install build --prefix "$(PREFIX)"

test: configured-with-tests ## Build everything and run the tests
	cmake --build --preset release
	ctest --preset release -j$(JOBS) --no-tests=error

bench: configured ## Build build/bin/kith-bench
	cmake --build --preset release --target kith-bench
	@echo "Run a scene with 'build/bin/kith-bench SCENE [--json]'; '--help' lists the scenes."

lint: configured-with-tests ## Check format and run clang-tidy, ESLint, tsc, ruff and mypy
	@$(INSTALL) lint
	@scripts/python-tools.sh "$(PYTHON_TOOLS)"
	clang-format --dry-run --Werror $(C_FILES)
	"$(PYTHON_TOOLS)/bin/ruff" check
	"$(PYTHON_TOOLS)/bin/ruff" format --check
	"$(PYTHON_TOOLS)/bin/mypy" --strict $(TYPED_PYTHON_FILES)
	$(WEB) lint
	python3 scripts/tidy.py --build build --cache "$(CACHE)/tidy" $(C_FILES)

sanitize: ## Run the runtime's tests, less the slow ones, under ASan and UBSan
	@$(INSTALL) build test
	@$(call configure,sanitize,,build test)
	cmake --build --preset sanitize
	KITH_SEEDS=3 ctest --preset sanitize -j$(JOBS) --no-tests=error -E Slow

tsan: ## Run worlds, lent threads, a saving thread and the inspector side by side under TSan
	@$(INSTALL) build test
	@$(call configure,tsan,,build test)
	cmake --build --preset tsan
	TSAN_OPTIONS=halt_on_error=1 build-tsan/bin/test-threads
	TSAN_OPTIONS=halt_on_error=1 build-tsan/bin/test-inspector

format: ## Format all C, C++ and Python
	@$(INSTALL) lint
	@scripts/python-tools.sh "$(PYTHON_TOOLS)"
	clang-format -i $(C_FILES)
	"$(PYTHON_TOOLS)/bin/ruff" check --select I --fix
	"$(PYTHON_TOOLS)/bin/ruff" format
	$(WEB) format

clean: ## Remove the build trees
	rm -rf build build-sanitize build-tsan .mypy_cache .ruff_cache

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-9s %s\n", $$1, $$2 }' Makefile

# A first build leaves the tests out, so that it needs none of their packages.
configured:
	@$(INSTALL) build
	@test -f build/build.ninja || $(call configure,release,-DKITH_TESTS=OFF,build)

configured-with-tests:
	@$(INSTALL) build test
	@$(call configure,release,-DKITH_TESTS=ON,build test)
