# The playground. The top Makefile calls page, lint and test. The page needs nothing from npm.
BUILD := ../build
TOOLS := node_modules/.bin
INSTALLED := node_modules/.package-lock.json

.PHONY: page lint test format

page: $(BUILD)/wasm/compile_commands.json
	cmake --build $(BUILD)/wasm --target engine
	node bundle.js $(BUILD)/wasm/engine.wasm $(BUILD)/web/index.html

lint: $(INSTALLED) $(BUILD)/wasm/compile_commands.json
	$(TOOLS)/tsc
	$(TOOLS)/biome ci --error-on-warnings
	clang-format --dry-run -Werror bridge/*.[ch]
	clang-tidy --quiet -p $(BUILD)/wasm bridge/*.c

test: page $(INSTALLED)
	$(TOOLS)/playwright test

format: $(INSTALLED)
	clang-format -i bridge/*.[ch]
	$(TOOLS)/biome check --write

$(INSTALLED): package-lock.json
	npm ci --no-audit --no-fund

# Flags meant for the native compiler do not suit this one.
$(BUILD)/wasm/compile_commands.json:
	CFLAGS= LDFLAGS= cmake -S . -B $(BUILD)/wasm --toolchain "$(CURDIR)/wasm.cmake" \
	    -DCMAKE_BUILD_TYPE=MinSizeRel
