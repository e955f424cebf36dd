// Learned knowledge: what recipes call the things that a food becomes.
// A food about which nothing was learned answers as its nearest broader kind: bread flour as flour.
// :param {food: "flour", limit: 1000}
MATCH path = (:Food {name: $food})-[:KIND_OF*0..8]->(kind:Food)
WHERE EXISTS { MATCH (kind)-[:BECOMES]->(:Composite) }
WITH kind.name AS nearest, length(path) AS distance
ORDER BY distance, nearest
LIMIT 1
MATCH (:Food {name: nearest})-[fact:BECOMES]->(made:Composite)
RETURN made.name AS composite, fact.probability AS probability, fact.support AS support
ORDER BY probability DESC, support DESC, composite
LIMIT $limit
