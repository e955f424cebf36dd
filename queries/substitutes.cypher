// Across recipes: what is used in a food's place, from lines such as "butter or margarine".
// :param {food: "butter", limit: 20}
MATCH (i:Ingredient)-[:OR_FOOD]->(alternative:Food)
WITH i.id AS id, i.text AS line, i.name AS first, collect(alternative.name) AS others
WITH id, line, others + [first] AS choice
UNWIND choice AS named
WITH id, line, choice, named
MATCH (:Food {name: $food})<-[:KIND_OF*0..8]-(kind:Food)
WHERE kind.name = named
UNWIND choice AS substitute
WITH id, line, named, substitute
WHERE substitute <> named AND substitute <> $food
WITH DISTINCT substitute, id, line
RETURN substitute, count(*) AS times, min(line) AS example
ORDER BY times DESC, substitute
LIMIT $limit
