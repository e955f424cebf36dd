// Finding recipes: what can be made from these foods, and what is missing.
// Recipes that lack the fewest foods come first, then those that use the most of yours. Optional
// ingredients are never missing. For speed, a recipe is passed over if it has more lines than the
// foods at hand, those that may be missing, and four for optional or repeated ones.
// :param {foods: ["egg", "flour", "milk", "butter"], missing: 2, staples: ["water", "salt", "pepper"], limit: 20}
MATCH (have:Food)<-[:KIND_OF*0..8]-(kind:Food)
WHERE have.name IN $foods OR have.name IN $staples
WITH kind, max(CASE WHEN have.name IN $foods THEN 1 ELSE 0 END) AS yours
MATCH (kind)<-[:OF_FOOD]-(i:Ingredient)
WITH DISTINCT i, kind.name AS food, yours
MATCH (i)<-[:HAS_INGREDIENT]-(r:Recipe)
WITH DISTINCT r, food, yours
WITH r, sum(yours) AS used, collect(food) AS at_hand
WHERE used > 0 AND COUNT { MATCH (r)-[:HAS_INGREDIENT]->() } <= size(at_hand) + $missing + 4
MATCH (r)-[:HAS_INGREDIENT]->(i:Ingredient)-[:OF_FOOD]->(f:Food)
WHERE i.listed AND NOT i.`optional`
WITH r.id AS id, r.name AS title, used,
     coalesce(collect(DISTINCT CASE WHEN NOT f.name IN at_hand THEN f.name END), []) AS missing
WHERE size(missing) <= $missing
RETURN id, title, used, missing
ORDER BY size(missing), used DESC, title, id
LIMIT $limit
