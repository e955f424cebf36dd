// One recipe: what happens to a food, from start to finish.
// :param {recipe: "muffins", food: "flour"}
MATCH (:Recipe {id: $recipe})-[:HAS_INGREDIENT]->(i:Ingredient)-[:OF_FOOD]->(kind:Food)
MATCH (kind)-[:KIND_OF*0..8]->(:Food {name: $food})
MATCH (i)-[:USED_BY]->(first:Action)
WITH DISTINCT first
MATCH path = (first)-[:FEEDS*0..500]->(a:Action)
WHERE all(flow IN relationships(path) WHERE flow.type = "food")
WITH DISTINCT a
RETURN a.position AS position, a.name AS verb, a.max_seconds / 60.0 AS minutes, a.text AS text
ORDER BY a.rank
