# The JavaScript package. The top Makefile calls package, lint and test, and web/Makefile calls
# module and tools.
BUILD := ../../build
STAGE := $(BUILD)/npm
TOOLS := node_modules/.bin
INSTALLED := node_modules/.package-lock.json
VERSION := $(shell sed -n 's/^.define HOP_VERSION "\(.*\)"/\1/p' ../../include/hoppath.h)
MODULE := module

.PHONY: module tools package lint test format

# hoppath.wasm, or with MODULE=playground the page's, and src/abi.gen.ts. CMake refuses a cache from
# before the checkout was moved. Flags meant for the native compiler do not suit this one.
module:
	@grep -qsxF 'CMAKE_HOME_DIRECTORY:INTERNAL=$(CURDIR)' $(BUILD)/wasm/CMakeCache.txt || \
	    rm -rf $(BUILD)/wasm
	CFLAGS= LDFLAGS= cmake -S . -B $(BUILD)/wasm --toolchain "$(CURDIR)/wasm.cmake" \
	    -DCMAKE_BUILD_TYPE=MinSizeRel --log-level=WARNING
	MAKEFLAGS=--silent cmake --build $(BUILD)/wasm --parallel "$$(nproc)" --target $(MODULE)

tools: $(INSTALLED)

package: module tools
	rm -rf $(STAGE) $(BUILD)/dist/hoppath-*.tgz
	$(TOOLS)/tsc -p tsconfig.package.json --outDir $(STAGE)
	cp package.json README.md ../../LICENSE $(STAGE)
	install -m 644 $(BUILD)/wasm/hoppath.wasm $(STAGE)
	mkdir -p $(BUILD)/dist
	cd $(STAGE) && npm pkg set version=$(VERSION) && npm pkg delete devDependencies && \
	    npm pack --silent --pack-destination ../dist

lint: module tools
	$(TOOLS)/tsc
	$(TOOLS)/biome ci --error-on-warnings
	clang-tidy --quiet -p $(BUILD)/wasm callbacks.c

test: package
	tests/run $(BUILD)/dist/hoppath-$(VERSION).tgz

format: tools
	$(TOOLS)/biome check --write

$(INSTALLED): package-lock.json
	npm ci --no-audit --no-fund
