# `make help` lists the targets. Each one that needs .venv creates it first.

PYTHON = python3
DB = $(or $(COOKGRAPH_DB),cookgraph.db)
URL =
NAME =
ARGS =
LEARN =

# What `make evaluate` and `make benchmark` measure on; docs/results.md describes each file.
DATA = ../shared
TRAIN = $(DATA)/corpus/train.jsonl.gz
DEV = $(DATA)/corpus/dev.jsonl.gz
GOLD = $(DATA)/gold
PAGES = $(DATA)/pages/pages.tar.xz

# The tests of read, extract, load and ask that `make test-lowest` runs.
MAIN_PATH = tests/formats/test_sources.py tests/formats/test_workbooks.py tests/pages/test_json_ld.py \
	tests/records/test_records.py tests/records/test_node_link.py tests/queries/test_answers.py \
	tests/run/test_run.py::test_a_site_and_a_file_reach_either_store

bin = .venv/bin
installed = .venv/installed
lowest = .venv/lowest
recipes = data/recipes.jsonl
model = data/model
graphs = data/graphs.jsonl
model_if_learned = $$(test -d $(model) && echo --model $(model))

local_neo4j = bolt://127.0.0.1:$(or $(NEO4J_LOCAL_BOLT_PORT),7687)
local_password = NEO4J_PASSWORD="$${NEO4J_PASSWORD:-$$(scripts/neo4j-local password)}"
# The generated password goes only to the server that it was generated for.
sign_in = $(if $(filter $(local_neo4j),$(subst localhost,127.0.0.1,$(DB))),$(local_password))

quoted = '$(subst ','\'',$(1))'

MAKEFLAGS += --no-print-directory
.NOTPARALLEL:
.PHONY: help install demo demo-neo4j test install-lowest test-lowest lint \
	crawl learn extract load pipeline query \
	neo4j-local neo4j-stop neo4j cooklang-parser starter scorers evaluate benchmark

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-12s %s\n", $$1, $$2 }' Makefile
	@echo 'DB= is a path or a bolt:// address (default: $(DB)). ARGS= adds options to the command.'

install: $(installed) ## Create .venv with cookgraph, its extras and the development tools

$(installed): pyproject.toml constraints.txt $(wildcard extractor/stages/connections/network/native/*)
	@$(PYTHON) -c 'import sys; (3, 11, 5) <= sys.version_info < (3, 15) or sys.exit("cookgraph needs Python 3.11.5 to 3.14; name one, as in: make install PYTHON=python3.12")'
	test -x $(bin)/pip || $(PYTHON) -m venv .venv
	@echo 'Installing into .venv; the first time takes a few minutes.'
	$(bin)/pip install --quiet --disable-pip-version-check --constraint constraints.txt \
		--editable '.[cluster,train,networkx,py2neo,dev]'
	$(bin)/python -m compileall -q cookgraph crawler extractor graphdb queries
	@touch $@

demo: $(installed) ## Crawl the example site, load it, and show a graph and some answers
	@$(sign_in) $(bin)/python examples/demo.py $(call quoted,$(DB))

demo-neo4j: $(installed) ## The same in Neo4j, which is started unless DB= names a server
ifeq ($(findstring ://,$(DB)),)
	@$(MAKE) neo4j-local demo DB=$(local_neo4j)
	@echo; echo 'Sign in as neo4j; `scripts/neo4j-local password` prints the password. `make neo4j-stop` stops the server.'
else
	@$(MAKE) demo
endif

test: $(installed) ## Run the tests
	$(bin)/pytest --numprocesses 2 --dist loadgroup $(ARGS)

install-lowest: $(lowest)/installed

$(lowest)/installed: $(installed)
	$(bin)/uv venv --quiet --clear --python $(bin)/python $(lowest)
	$(bin)/uv pip install --quiet --python $(lowest) --resolution lowest-direct --editable '.[networkx]'
	$(bin)/uv pip install --quiet --python $(lowest) $$(grep -E '^(pytest|pytest-xdist)==' constraints.txt)
	@touch $@

test-lowest: install-lowest ## Test the main path on the lowest versions that pyproject.toml allows
	$(lowest)/bin/pytest -p no:cacheprovider -k 'not neo4j' $(MAIN_PATH) $(ARGS)

lint: $(installed) ## Check style, types and layers
	$(bin)/ruff check
	$(bin)/ruff format --check
	$(bin)/mypy
	$(bin)/lint-imports

crawl: $(installed) ## Add the recipes of URL= to data/recipes.jsonl
	$(if $(URL),,$(error name a site, as in: make $(firstword $(MAKECMDGOALS)) URL=https://example.org/))
	$(bin)/cookgraph crawl $(foreach url,$(URL),$(call quoted,$(url))) -o $(recipes) $(ARGS)

learn: $(installed) $(recipes) ## Learn data/model from them; extract and load then use it
	$(bin)/cookgraph learn $(recipes) -o $(model) $(ARGS)

extract: $(installed) $(recipes) ## Turn them into data/graphs.jsonl
	$(bin)/cookgraph extract $(recipes) -o $(graphs) $(model_if_learned) $(ARGS)

load: $(installed) $(graphs) ## Load those graphs into DB=
	$(sign_in) $(bin)/cookgraph load $(graphs) --db $(call quoted,$(DB)) $(model_if_learned) $(ARGS)

pipeline: crawl ## Crawl URL= (with ARGS=), learn if LEARN=1, extract, and load into DB=
	@$(MAKE) $(if $(filter-out 0,$(LEARN)),learn) extract load ARGS=

query: $(installed) ## Ask NAME=, as in NAME=composites ARGS=food=flour; with none, list the queries
	@$(sign_in) $(bin)/cookgraph ask $(NAME) $(ARGS) --db $(call quoted,$(DB))

$(recipes):
	$(error there is no $@ yet; run: make crawl URL=https://example.org/)

$(graphs):
	$(error there is no $@ yet; run: make extract)

cooklang-parser: ## Install Cooklang's own parser for the tests, with npm
	npm install --prefix .node --no-save --no-package-lock --ignore-scripts --no-audit --no-fund \
		@cooklang/cooklang@0.18.7

neo4j-local: ## Start Neo4j on loopback, with Java and Maven
	@scripts/neo4j-local start

neo4j-stop: ## Stop that server; its data stays
	@scripts/neo4j-local stop

neo4j: ## Start Neo4j on loopback, with Docker
	$(local_password) docker compose --file docker/compose.yaml up --detach --wait neo4j

starter: $(installed) $(TRAIN) $(GOLD) ## Learn the starter model again from the files under DATA=
	$(bin)/cookgraph learn $(TRAIN) --labels $(GOLD)/web-train.jsonl.gz -o extractor/starter

scorers: $(installed) $(TRAIN) $(GOLD) ## Fit the scorers of `check` again, as a new starter needs
	$(bin)/python -m cookgraph.evaluation.faults.fitting $(TRAIN) $(GOLD)/web-train.jsonl.gz

evaluate: $(installed) $(TRAIN) $(DEV) $(GOLD) ## Measure accuracy on the files under DATA=
	$(bin)/python -m cookgraph.evaluation.graphs $(TRAIN) $(GOLD)
	$(bin)/python -m cookgraph.evaluation.ordering $(TRAIN) $(DEV)
	$(bin)/python -m cookgraph.evaluation.faults $(DEV)

benchmark: $(installed) $(TRAIN) $(DEV) $(PAGES) ## Measure speed on the files under DATA=
	$(bin)/python benchmarks/speed.py $(DEV) --learn $(TRAIN)
	mkdir -p data/benchmark/pages
	tar -xf $(PAGES) -C data/benchmark/pages
	$(bin)/python benchmarks/pages.py data/benchmark/pages
	$(bin)/python benchmarks/plans.py $(DEV)
	$(bin)/python benchmarks/plans.py data/benchmark/pages/*.html --meals 0
	$(bin)/python benchmarks/durations.py $(DEV)
	$(bin)/python benchmarks/reading.py $(DEV)
	$(bin)/cookgraph extract $(TRAIN) $(DEV) -o data/benchmark/graphs.jsonl
	rm -f data/benchmark/graphs.db
	$(bin)/python benchmarks/stores.py data/benchmark/graphs.jsonl --db data/benchmark/graphs.db
	$(bin)/python benchmarks/web.py data/benchmark/graphs.db

$(sort $(TRAIN) $(DEV) $(GOLD) $(PAGES)):
	$(error $@ is missing; set DATA= to the folder that docs/results.md describes)
