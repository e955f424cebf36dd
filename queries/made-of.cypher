// Across recipes: what a batter, a dough or a dressing is made of.
// "Share" is the part of the recipes that make it in which it has this food.
// :param {composite: "batter", limit: 20}
MATCH (:Composite {name: $composite})<-[:MAKES]-(:Action)<-[:HAS_ACTION]-(r:Recipe)
WITH count(DISTINCT r.id) AS total
MATCH (:Composite {name: $composite})<-[:MAKES]-(maker:Action)
MATCH path = (maker)<-[:FEEDS*0..8]-(a:Action)
WHERE all(flow IN relationships(path) WHERE flow.type = "food")
WITH DISTINCT total, a
MATCH (a)<-[:USED_BY]-(i:Ingredient)<-[:HAS_INGREDIENT]-(r:Recipe)
WITH total, i.name AS food, count(DISTINCT r.id) AS recipes
RETURN food, recipes, 1.0 * recipes / total AS share
ORDER BY recipes DESC, food
LIMIT $limit
