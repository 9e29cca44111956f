# The everyday commands, which CONTRIBUTING.md describes. CMake does the building.

C_FILES = $(shell find include src tests bench -name '*.[ch]' -not -path '*/generated/*')
SHELL_FILES = fray .ci/run $(wildcard tools/*.sh)
COMPILER_PRESETS = gcc-O0 gcc-O2 clang-O0 clang-O2
# More files at once than there are cores, since the server's tests mostly wait for its ticks.
NODE_TEST = node --test --test-reporter=spec --test-concurrency=4
CONFIGURE = cmake --log-level=WARNING --preset

.PHONY: all test sanitize determinism lint format bench bot-report coach-report realm-report clean node_packages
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

# Criterion fails a test that leaks only if the sanitizer aborts.
sanitize: export ASAN_OPTIONS = abort_on_error=1
sanitize: export UBSAN_OPTIONS = abort_on_error=1:print_stacktrace=1
sanitize: packages-build packages-test node_packages
	$(CONFIGURE) sanitize
	cmake --build build/sanitize
	build/sanitize/unit_tests
	FRAY="$(CURDIR)/build/sanitize/fray" $(NODE_TEST) tests/cli/*.test.js tests/e2e/*.test.js

determinism: all packages-lint node_packages $(COMPILER_PRESETS:%=preset-%)
	node tools/check_determinism.js build/fray $(COMPILER_PRESETS:%=build/%/fray)

lint: packages-build packages-test packages-lint node_packages
	@echo clang-format; clang-format --dry-run --Werror $(C_FILES)
	shellcheck $(SHELL_FILES)
	node_modules/.bin/eslint --max-warnings 0
	node_modules/.bin/tsc
	node tools/check_includes.js
	tools/check_generated.sh
	$(CONFIGURE) clang-O0
	@echo clang-tidy; echo $(filter %.c,$(C_FILES)) | \
	  xargs -n 1 -P "$$(nproc)" clang-tidy --quiet -p build/clang-O0 --extra-arg=-fno-caret-diagnostics

format: packages-lint node_packages
	@echo clang-format; clang-format -i $(C_FILES)
	node_modules/.bin/eslint --fix

bench: all node_packages
	cmake --build build --target blast_bench realm_bench realm_server_bench
	node bench/run.js

bot-report: all packages-node
	node tools/bot_report.js

coach-report: all
	cmake --build build --target coach_report
	build/coach_report

realm-report: all
	cmake --build build --target realm_report
	build/realm_report

clean:
	rm -rf build

preset-%:
	$(CONFIGURE) $*
	cmake --build build/$* --target fray

packages-%:
	@tools/install_packages.sh $*

node_packages: packages-node
	@tools/install_node_packages.sh
