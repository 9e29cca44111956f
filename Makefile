# The everyday commands, which CONTRIBUTING.md describes. CMake does the building.

C_FILES = $(shell find include src tests bench examples -name '*.[ch]' \
  -not -path '*/generated/*' -not -path '*/node_modules/*')
SHELL_FILES = fray .ci/run $(wildcard tools/*.sh packaging/*sh)
COMPILER_PRESETS = gcc-O0 gcc-O2 clang-O0 clang-O2
# More files at once than there are cores, since the server's tests mostly wait for its ticks.
NODE_TEST = node --test --test-reporter=spec --test-concurrency=4
CONFIGURE = cmake --log-level=WARNING --preset

.PHONY: all test sanitize determinism lint format bench bot-report coach-report realm-report clean node_packages
.PHONY: tuned traces bench-server simulate fuzz kill-trial load-trial
.PHONY: install deb install-trials installables
# Targets share build folders, and Ninja already uses every core.
.NOTPARALLEL:

all: packages-build
	$(CONFIGURE) release
	cmake --build build --target fray

test: packages-build packages-test
	$(CONFIGURE) test
	cmake --build build
	build/unit_tests
	@$(MAKE) --no-print-directory node_packages
	FRAY="$(CURDIR)/build/fray" $(NODE_TEST) tests/*/*.test.js

# Without ALL=1 it keeps to what CI has time for: all that reads input, and random play of the rules.
SANITIZED_NODE = $(if $(ALL),cli/* e2e/*,cli/check cli/fight cli/sim e2e/accounts e2e/lifecycle)
# Criterion fails a test that leaks only if the sanitizer aborts.
sanitize: export ASAN_OPTIONS = abort_on_error=1
sanitize: export UBSAN_OPTIONS = abort_on_error=1:print_stacktrace=1
sanitize: packages-build packages-test node_packages
	$(CONFIGURE) sanitize -DFRAY_RULE_TESTS=$(if $(ALL),ON,OFF)
	cmake --build build/sanitize --target fray unit_tests blast_bench
	build/sanitize/unit_tests
	build/sanitize/blast_bench examples/pvp_crystal_bots.yml 1 >/dev/null
	FRAY="$(CURDIR)/build/sanitize/fray" $(NODE_TEST) $(SANITIZED_NODE:%=tests/%.test.js)

determinism: all traces
	cmake --build build --target trace
	node tools/check_determinism.js build/trace $(COMPILER_PRESETS:%=build/%/trace)

traces: packages-build packages-lint
	for preset in $(COMPILER_PRESETS); do \
	  $(CONFIGURE) $$preset && cmake --build build/$$preset --target trace || exit; done

lint: packages-build packages-test packages-lint node_packages
	@echo clang-format; clang-format --dry-run --Werror $(C_FILES)
	shellcheck $(SHELL_FILES)
	node_modules/.bin/eslint --max-warnings 0
	node_modules/.bin/tsc
	node tools/check_includes.js
	tools/check_generated.sh
	$(CONFIGURE) clang-O0
	@echo clang-tidy; echo $(filter %.c,$(C_FILES)) | \
	  xargs -n 1 -P "$$(nproc)" clang-tidy --quiet -p build/clang-O0 --extra-arg=-fno-caret-diagnostics \
	  $(if $(ANALYZE),,--checks='-clang-analyzer-*')

format: packages-lint node_packages
	@echo clang-format; clang-format -i $(C_FILES)
	node_modules/.bin/eslint --fix

# The profile-guided program, build/tuned/fray, for this machine's processor.
tuned: packages-build
	$(CONFIGURE) tuned -DFRAY_PROFILE=record
	cmake --build build/tuned --target fray
	find build/tuned -name '*.gcda' -delete
	tools/train_profile.sh build/tuned/fray
	$(CONFIGURE) tuned -DFRAY_PROFILE=use
	cmake --build build/tuned --target fray

bench: all tuned packages-bench node_packages
	cmake --build build --target blast_bench realm_bench realm_server_bench
	FRAY="$(CURDIR)/build/tuned/fray" node bench/run.js
	@$(MAKE) --no-print-directory bench-server

bench-server: all node_packages
	cd bench/server/squid && { test -d node_modules || npm ci --ignore-scripts --loglevel=error; }
	node bench/server/beside_squid.js

# The long trials of the server, which docs/trials.md describes.
simulate: packages-build packages-test
	$(CONFIGURE) sanitize
	cmake --build build/sanitize --target simulator
	build/sanitize/simulator $(or $(SEED),1) $(or $(SECONDS),1800)

fuzz: all packages-lint packages-trials node_packages
	$(CONFIGURE) fuzz
	cmake --build build/fuzz --target fuzzer
	node tools/fuzz.js $(or $(SECONDS),600) $(TARGETS)

kill-trial: all packages-test packages-trials node_packages
	cmake --build build --target crowd
	node bench/server/kills.js $(or $(ROUNDS),200) $(STORE)

load-trial: all node_packages
	cmake --build build --target crowd
	node bench/server/load.js

bot-report: all packages-node
	cmake --build build --target boxing_report
	node tools/bot_report.js
	build/boxing_report

coach-report: all
	cmake --build build --target coach_report
	build/coach_report

realm-report: all
	cmake --build build --target realm_report
	build/realm_report

install: installables
	cmake --install build $(if $(PREFIX),--prefix "$(PREFIX)")

deb: installables packages-deb
	cd build && cpack

install-trials: deb node_packages
	FRAY="$(CURDIR)/build/fray" $(NODE_TEST) tests/library/from_scratch.js

installables: all
	cmake --build build --target installables

clean:
	rm -rf build

preset-%:
	$(CONFIGURE) $*
	cmake --build build/$* --target fray

packages-%:
	@tools/install_packages.sh $*

node_packages: packages-node
	@tools/install_node_packages.sh
