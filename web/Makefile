# The playground. The top Makefile calls page, lint and test.
BUILD := ../build
PACKAGE := ../bindings/js
CHECKERS := $(PACKAGE)/node_modules/.bin
INSTALLED := node_modules/.package-lock.json

.PHONY: module tools page lint test screenshot format

module:
	$(MAKE) -C $(PACKAGE) module MODULE=playground

tools: $(INSTALLED)
	$(MAKE) -C $(PACKAGE) tools

page: module $(INSTALLED)
	node bundle.js $(BUILD)/wasm/playground.wasm $(BUILD)/web/index.html

lint: module tools
	$(CHECKERS)/tsc
	$(CHECKERS)/biome ci --error-on-warnings
	clang-tidy --quiet -p $(BUILD)/wasm judge.c

test: page $(INSTALLED)
	$(MAKE) -C $(PACKAGE) package
	node_modules/.bin/playwright test

screenshot: page $(INSTALLED)
	node screenshot.js $(BUILD)/web/index.html ../docs/images/playground.png

format: tools
	$(CHECKERS)/biome check --write

$(INSTALLED): package-lock.json
	npm ci --no-audit --no-fund
