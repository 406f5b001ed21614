# Short names for the usual jobs; CMakePresets.json holds the settings.
# Plain `make` installs and downloads nothing. A target that calls scripts/need first installs the
# Debian packages that it lacks, and says so.

.PHONY: all test test-long bench wheel messages npm npm-lint npm-test web web-lint web-test windows package lint format abi-baseline clean
.NOTPARALLEL:

all:
	@scripts/build default

test:
	@scripts/need build test
	@scripts/build test
	@scripts/test build --label-exclude long

# Students' programs, the judge in every language but C, and more failed allocations.
test-long:
	@scripts/need build test
	@scripts/build test
	@scripts/test build --label-regex long

# MAPS names Moving AI maps to measure as well.
bench:
	@scripts/need build bench
	@scripts/build bench
	@bench/run $(MAPS)

wheel:
	@scripts/need wheel
	@scripts/wheel

messages:
	@scripts/need messages
	@scripts/messages update

npm:
	@scripts/need build web npm
	@$(MAKE) -C bindings/js package

npm-lint:
	@scripts/need build web npm tidy
	@$(MAKE) -C bindings/js lint

npm-test:
	@scripts/need build web npm npm-test
	@scripts/build default
	@$(MAKE) -C bindings/js test

web:
	@scripts/need build web npm
	@$(MAKE) -C web page

web-lint:
	@scripts/need build web npm tidy
	@$(MAKE) -C web lint

web-test:
	@scripts/need build web npm web-test
	@scripts/build default
	@$(MAKE) -C web test

windows:
	@scripts/need build windows
	@scripts/windows-libpng
	@scripts/build windows hoppath_product
	@$(MAKE) web
	@scripts/windows-zip

package:
	@scripts/need build package
	@scripts/build package
	@cd build/package && cpack && cpack --config CPackSourceConfig.cmake

lint:
	@.ci/run layers messages format shell ruff tidy

format:
	@scripts/need format
	@scripts/sources c h cpp | xargs clang-format -i
	@ruff=$$(scripts/conda ruff ruff)/ruff && scripts/sources py | xargs "$$ruff" format

abi-baseline:
	@scripts/need build abi
	@scripts/abi refresh

clean:
	rm -rf build
