// Finding recipes: recipes with all of these foods and none of those, simplest first.
// A food includes its kinds: "chicken" finds chicken breast, but not chicken stock.
// Ladybug needs the `coalesce` to know the type of an empty list.
// :param {foods: ["chicken", "lemon"], without: [], title: [], limit: 20}
MATCH (named:Food)<-[:KIND_OF*0..8]-(kind:Food)
WHERE named.name IN $foods OR named.name IN $without
WITH DISTINCT kind, named.name AS food, CASE WHEN named.name IN $without THEN -1 ELSE 1 END AS point
MATCH (kind)<-[:OF_FOOD]-(i:Ingredient)
WITH DISTINCT i, food, point
MATCH (i)<-[:HAS_INGREDIENT]-(r:Recipe)
WITH DISTINCT r.id AS id, food, point
WITH id, sum(point) AS points
WHERE points = size($foods)
MATCH (r:Recipe {id: id})
WHERE all(word IN coalesce($title, [""]) WHERE r.words CONTAINS (" " + toLower(word) + " "))
RETURN id, r.name AS title, COUNT { MATCH (r)-[:HAS_INGREDIENT]->() } AS ingredients, r.url AS url
ORDER BY ingredients, title, id
LIMIT $limit
