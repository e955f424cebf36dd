// Finding recipes: recipes with all of these foods and none of those, simplest first.
// A food includes its kinds: "chicken" finds chicken breast, but not chicken stock.
// Ladybug needs the `coalesce` to know the type of an empty list.
// :param {foods: ["chicken", "lemon"], without: [], title: [], limit: 20}
MATCH (named:Food)<-[:KIND_OF*0..8]-(kind:Food)
WHERE named.name IN $foods OR named.name IN $without
WITH DISTINCT kind, named.name AS food, CASE WHEN named.name IN $without THEN 1 ELSE 0 END AS avoid
MATCH (kind)<-[:OF_FOOD]-(i:Ingredient)
WITH DISTINCT i, food, avoid
MATCH (i)<-[:HAS_INGREDIENT]-(r:Recipe)
WITH r.id AS id, count(DISTINCT food) AS found, max(avoid) AS avoided
WHERE found = size($foods) AND avoided = 0
MATCH (r:Recipe {id: id})
WHERE all(word IN coalesce($title, [""]) WHERE r.words CONTAINS (" " + toLower(word) + " "))
RETURN id, r.name AS title, COUNT { MATCH (r)-[:HAS_INGREDIENT]->() } AS ingredients, r.url AS url
ORDER BY ingredients, title, id
LIMIT $limit
