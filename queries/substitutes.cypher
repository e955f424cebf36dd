// Across recipes: what is used in a food's place, from lines such as "butter or margarine".
// :param {food: "butter", limit: 20}
MATCH (:Food {name: $food})<-[:KIND_OF*0..8]-(kind:Food)
WITH DISTINCT kind
MATCH (kind)<-[:OF_FOOD|OR_FOOD]-(i:Ingredient)
WHERE EXISTS { MATCH (i)-[:OR_FOOD]->(:Food) }
WITH DISTINCT i, kind.name AS named
MATCH (i)-[:OF_FOOD|OR_FOOD]->(other:Food)
WHERE other.name <> named AND other.name <> $food
  AND (other.name = i.name OR EXISTS { MATCH (i)-[:OR_FOOD]->(other) })
WITH DISTINCT other.name AS substitute, i.id AS id, i.text AS line
RETURN substitute, count(*) AS times, min(line) AS example
ORDER BY times DESC, substitute
LIMIT $limit
