// Finding recipes: the recipes whose foods are most like this one's.
// The similarity is the number of shared foods over the mean number of ingredients.
// :param {recipe: "muffins", limit: 20}
MATCH (this:Recipe {id: $recipe})-[:HAS_INGREDIENT]->(:Ingredient)-[:OF_FOOD]->(f:Food)
WITH DISTINCT f
MATCH (f)<-[:OF_FOOD]-(:Ingredient)<-[:HAS_INGREDIENT]-(r:Recipe)
WITH r, collect(DISTINCT f.name) AS shared
WHERE r.id <> $recipe
WITH r, shared, COUNT { MATCH (r)-[:HAS_INGREDIENT]->() } AS theirs
MATCH (this:Recipe {id: $recipe})
WITH r, shared, theirs, COUNT { MATCH (this)-[:HAS_INGREDIENT]->() } AS ours
RETURN r.id AS id, r.name AS title, 2.0 * size(shared) / (ours + theirs) AS similarity, shared
ORDER BY similarity DESC, title, id
LIMIT $limit
