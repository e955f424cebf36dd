// Finding recipes: the recipes whose foods are most like this one's.
// The similarity is the share of this recipe's foods that the other has, where a rare food weighs
// more. It is lowered in proportion if the other recipe has more ingredients.
// :param {recipe: "muffins", limit: 20}
MATCH (:Recipe {id: $recipe})-[:HAS_INGREDIENT]->(i:Ingredient)-[:OF_FOOD]->(f:Food)
WITH f, count(*) AS lines
WITH lines, 1 / sqrt(10 + COUNT { MATCH (f)<-[:OF_FOOD]-() }) AS weight
WITH sum(weight) AS whole, 1.0 * sum(lines) AS ours
MATCH (:Recipe {id: $recipe})-[:HAS_INGREDIENT]->(:Ingredient)-[:OF_FOOD]->(f:Food)
WITH DISTINCT whole, ours, f
WITH ours, f, 1 / sqrt(10 + COUNT { MATCH (f)<-[:OF_FOOD]-() }) / whole AS weight
MATCH (f)<-[:OF_FOOD]-(:Ingredient)<-[:HAS_INGREDIENT]-(r:Recipe)
WITH DISTINCT ours, r, f.name AS food, weight
WITH ours, r, sum(weight) AS share, collect(food) AS shared
WHERE r.id <> $recipe
WITH ours, r, share, shared, COUNT { MATCH (r)-[:HAS_INGREDIENT]->() } AS theirs
RETURN r.id AS id, r.name AS title,
       round(CASE WHEN theirs > ours THEN share * ours / theirs ELSE share END, 6) AS similarity, shared
ORDER BY similarity DESC, title, id
LIMIT $limit
