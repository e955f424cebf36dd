// One recipe: what is in the mixture at an action.
// Only food is followed, so the butter on a greased tin is not in the batter.
// :param {recipe: "muffins", action: 2}
MATCH (:Recipe {id: $recipe})-[:HAS_ACTION]->(here:Action {position: $action})
MATCH path = (here)<-[:FEEDS*0..500]-(a:Action)
WHERE all(flow IN relationships(path) WHERE flow.type = "food")
WITH DISTINCT a
MATCH (a)<-[:USED_BY]-(i:Ingredient)
RETURN i.name AS food, i.text AS line, a.position AS position, a.name AS added_by
ORDER BY position, food, line
