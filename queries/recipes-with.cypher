// Finding recipes: recipes with all of these foods, and none of those.
// A food includes its kinds: "chicken" finds chicken breast, but not chicken stock.
// :param {foods: ["chicken", "lemon"], without: [], limit: 20}
MATCH (named:Food)<-[:KIND_OF*0..8]-(kind:Food)
WHERE named.name IN $foods OR named.name IN $without
WITH DISTINCT kind, named.name AS food
MATCH (kind)<-[:OF_FOOD]-(:Ingredient)<-[:HAS_INGREDIENT]-(r:Recipe)
WITH DISTINCT r.id AS id, r.name AS title, r.url AS url, food
WITH id, title, url, count(*) AS found, max(CASE WHEN food IN $without THEN 1 ELSE 0 END) AS avoided
WHERE found = size($foods) AND avoided = 0
RETURN id, title, url
ORDER BY title, id
LIMIT $limit
