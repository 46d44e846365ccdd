# A thin front for the presets in CMakePresets.json. Each target first installs what it needs and lacks.

JOBS ?= 2
PREFIX ?= /usr/local
# A preset for `make run`, or off.
MODELS ?=
# For llama.cpp, such as -DGGML_CUDA=ON.
LLAMA_OPTIONS ?=
# For `make soak`, such as --lived or --years 10.
SOAK ?=
# For that and `make faults`: the seeds from 1 to SEEDS, or SEED alone.
SEEDS ?= 10
SEED ?=
# The length of a fault run.
TURNS ?= 5000
# For `make fuzz`: the targets in tests/fuzz, and how long each runs.
FUZZ ?= commands csv expressions orders packs saves tiled trees
FUZZ_SECONDS ?= 600

INSTALL := scripts/install.sh
WEB := scripts/web.sh
CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/kith
PYTHON_TOOLS := $(CACHE)/python-tools
EACH_SEED = seq $(SEED) $(or $(SEED),$(SEEDS))

# $(call find_files,-name '*.py') leaves out hidden folders, packages and build trees.
find_files = find . \( -name '.?*' -o -name node_modules -o -path './build*' \) -prune -o -type f \( $(1) \) -print | sort
C_FILES = $$($(call find_files,-name '*.[ch]' -o -name '*.[ch]pp'))
TYPED_PYTHON_FILES = $$($(call find_files,-name '*.py' ! -path './tests/*' ! -name 'test_*'))

# Under the sanitizers these take up to a minute each, and reach little that shorter tests do not.
TOO_LONG_TO_SANITIZE := Slow Appointments.AreMade Divergences.AnEditedPack Divergences.ThereAreNone Hash.Is \
	Future.*Town Future.*StreamedCity Halting.EveryEnter Journals.ReplayToTheSame KeptSave Obstacles.LeaveTheBearings \
	Plans.ComeDown Reflection.SomeoneHelped Reservations.Twenty SomeoneWhoIsMoved Streaming.PeopleOnUnloaded \
	Threads.Eight Watching.FindsExactly Watching.ChangesNoHash BoundedCost BudgetContention.NoHouse \
	InformationIsolation.Hidden InformationIsolation.ANeighbours Networks.APowerCut Recovery.ASaveAt \
	Chronicle.StaysWithin Chronicle.TellsChains Indoors.ResidentsUse Networks.AnOverloaded TimeEquivalence \
	PinnedHash Story.RunsFrom

# $(call configure,PRESET,OPTIONS,GROUPS)
configure = cmake --preset $(1) $(2) --log-level=WARNING || { $(INSTALL) --list $(3); exit 1; }

.NOTPARALLEL:
.PHONY: build backends run package test bench faults soak lint sanitize tsan fuzz clang install format clean help configured configured-with-tests

build: configured ## Build the library and build/bin/kith
	cmake --build --preset release --target kith-cli

backends: ## Build the plug-ins for models, with llama.cpp and whisper.cpp for this processor
	@$(INSTALL) build models
	@scripts/backends.sh "$(CACHE)/engines" $(JOBS) $(LLAMA_OPTIONS)

run: build ## Run the sample town in the inspector, until Ctrl-C; models follow unless MODELS=off
	@scripts/run.sh "$(MODELS)"

install: build ## Install the libraries, the program and the packs under PREFIX
	cmake --install build --prefix "$(PREFIX)"
	@test ! -d build/lib/kith || cmake --install build/backends --prefix "$(PREFIX)" --component plugins

package: build ## Make a tarball and a .deb in build/packages
	@$(INSTALL) package
	cpack --config build/CPackConfig.cmake

test: configured-with-tests backends ## Build everything and run the tests, some with a tiny model
	cmake --build --preset release
	@scripts/engines.sh "$(CACHE)/engines" server
	@scripts/python-tools.sh "$(PYTHON_TOOLS)"
	KITH_MODELS="$(CACHE)/test-models" build/bin/kith models pull tiny
	ctest --preset release -j$(JOBS) --no-tests=error

bench: configured ## Build build/bin/kith-bench
	cmake --build --preset release --target kith-bench
	@echo "Run a scene with 'build/bin/kith-bench SCENE [--json]'; '--help' lists the scenes."

faults: ## Put ten small towns through random commands, reloads, saves and bad advice, and check their invariants
	@$(INSTALL) build test
	@$(call configure,release,-DKITH_TESTS=ON,build test)
	cmake --build --preset release --target test-faults
	$(EACH_SEED) | xargs -P$(JOBS) -I{} env KITH_FAULT_SEED={} KITH_FAULT_TURNS=$(TURNS) \
		build/bin/test-faults --gtest_brief=1 --gtest_filter='*LongRun'

soak: faults ## Do that, then leave ten towns of 1,000 to themselves for fifty years, and check that they stay sound
	cmake --build --preset release --target kith-soak
	$(EACH_SEED) | xargs -P$(JOBS) -n1 build/bin/kith-soak $(SOAK) --seed

lint: configured-with-tests backends ## Check format and run clang-tidy, ESLint, tsc, ruff and mypy
	@$(INSTALL) lint
	@scripts/python-tools.sh "$(PYTHON_TOOLS)"
	clang-format --dry-run --Werror $(C_FILES)
	"$(PYTHON_TOOLS)/bin/ruff" check
	"$(PYTHON_TOOLS)/bin/ruff" format --check
	"$(PYTHON_TOOLS)/bin/mypy" --strict $(TYPED_PYTHON_FILES)
	$(WEB) lint
	python3 scripts/tidy.py --build build --build build/backends --cache "$(CACHE)/tidy" $(C_FILES)

sanitize: ## Run the runtime's tests, less the slow ones, under ASan and UBSan
	@$(INSTALL) build test
	@$(call configure,sanitize,,build test)
	cmake --build --preset sanitize
	KITH_SEEDS=3 ctest --preset sanitize -j$(JOBS) --no-tests=error -E '$(subst $() ,|,$(strip $(TOO_LONG_TO_SANITIZE)))'

tsan: ## Run worlds, lent threads, a saving thread, the inspector, models and speech side by side under TSan
	@$(INSTALL) build test
	@$(call configure,tsan,,build test)
	cmake --build --preset tsan
	TSAN_OPTIONS=halt_on_error=1 build-tsan/bin/test-threads
	TSAN_OPTIONS=halt_on_error=1 build-tsan/bin/test-inspector
	TSAN_OPTIONS=halt_on_error=1 build-tsan/bin/test-models --gtest_filter='-Slow*'
	TSAN_OPTIONS=halt_on_error=1 build-tsan/bin/test-speech

fuzz: ## Fuzz each parser for FUZZ_SECONDS under ASan and UBSan; FUZZ=csv chooses one
	@$(INSTALL) build test fuzz
	@$(call configure,fuzz,,build test fuzz)
	cmake --build --preset fuzz --target $(addprefix fuzz-,$(FUZZ))
	printf '%s\n' $(FUZZ) | xargs -P$(JOBS) -n1 tests/fuzz/run.sh build-fuzz $(FUZZ_SECONDS)

clang: ## Build the runtime with clang, and check that it gives the pinned hashes
	@$(INSTALL) build test fuzz
	@$(call configure,clang,,build test fuzz)
	cmake --build --preset clang --target test-pinned
	build-clang/bin/test-pinned

format: ## Format all C, C++ and Python
	@$(INSTALL) lint
	@scripts/python-tools.sh "$(PYTHON_TOOLS)"
	clang-format -i $(C_FILES)
	"$(PYTHON_TOOLS)/bin/ruff" check --select I --fix
	"$(PYTHON_TOOLS)/bin/ruff" format
	$(WEB) format

clean: ## Remove the build trees
	rm -rf build build-sanitize build-tsan build-clang build-fuzz build-python .mypy_cache .ruff_cache

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-9s %s\n", $$1, $$2 }' Makefile

# A first build leaves the tests out, so that it needs none of their packages.
configured:
	@$(INSTALL) build
	@test -f build/build.ninja || $(call configure,release,-DKITH_TESTS=OFF,build)

configured-with-tests:
	@$(INSTALL) build package test
	@tests/csharp/install-dotnet.sh "$(CACHE)/dotnet"
	@$(call configure,release,-DKITH_TESTS=ON,build test)
