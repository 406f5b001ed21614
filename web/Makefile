# The playground. The top Makefile calls page, lint and test. The page needs nothing from npm.
BUILD := ../build
TOOLS := node_modules/.bin
INSTALLED := node_modules/.package-lock.json

.PHONY: configure page lint test screenshot format

page: configure
	MAKEFLAGS=--silent cmake --build $(BUILD)/wasm --parallel "$$(nproc)" --target engine
	node bundle.js $(BUILD)/wasm/engine.wasm $(BUILD)/web/index.html

lint: configure $(INSTALLED)
	$(TOOLS)/tsc
	$(TOOLS)/biome ci --error-on-warnings
	clang-format --dry-run -Werror bridge/*.[ch]
	clang-tidy --quiet -p $(BUILD)/wasm bridge/*.c

test: page $(INSTALLED)
	$(TOOLS)/playwright test

screenshot: page $(INSTALLED)
	node screenshot.js $(BUILD)/web/index.html ../docs/images/playground.png

format: $(INSTALLED)
	clang-format -i bridge/*.[ch]
	$(TOOLS)/biome check --write

$(INSTALLED): package-lock.json
	npm ci --no-audit --no-fund

# CMake refuses a cache from before the checkout was moved. Flags meant for the native compiler do
# not suit this one.
configure:
	@grep -qsxF 'CMAKE_HOME_DIRECTORY:INTERNAL=$(CURDIR)' $(BUILD)/wasm/CMakeCache.txt || \
	    rm -rf $(BUILD)/wasm
	CFLAGS= LDFLAGS= cmake -S . -B $(BUILD)/wasm --toolchain "$(CURDIR)/wasm.cmake" \
	    -DCMAKE_BUILD_TYPE=MinSizeRel --log-level=WARNING
