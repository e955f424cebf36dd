# Neo4j on loopback, and cookgraph to run against it. Choose a password of 8 or more characters:
#
#   export NEO4J_PASSWORD=...
#   docker compose --file docker/compose.yaml up --detach --wait neo4j
#   docker compose --file docker/compose.yaml run --rm cookgraph run /recipes

name: cookgraph

services:
  neo4j:
    image: neo4j:5.26-community
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?choose a password for Neo4j}
      NEO4J_server_memory_heap_max__size: 1g
      NEO4J_server_memory_pagecache_size: 1g
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - neo4j:/data
    healthcheck:
      # cypher-shell reads the password from its environment, so no list of processes shows it.
      test: NEO4J_USERNAME=neo4j NEO4J_PASSWORD="$${NEO4J_AUTH#neo4j/}" cypher-shell "RETURN 1"
      interval: 10s
      timeout: 20s
      retries: 12
      start_period: 30s
    restart: unless-stopped

  cookgraph:
    profiles: [command] # `up` leaves it out, and `run` starts it
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      COOKGRAPH_DB: bolt://neo4j:7687
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?choose a password for Neo4j}
    volumes:
      - ${RECIPES:-../examples/recipes}:/recipes:ro
      - data:/data
      - cache:/cache
    depends_on:
      neo4j:
        condition: service_healthy

volumes:
  neo4j:
  data:
  cache:
