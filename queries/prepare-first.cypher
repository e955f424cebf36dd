// One recipe: what can be done before anything else.
// That is what the ingredient list asks for ("diced"), and every action that waits for no other.
// :param {recipe: "muffins"}
MATCH (:Recipe {id: $recipe})-[:HAS_INGREDIENT]->(i:Ingredient)
WHERE i.preparation IS NOT NULL
RETURN "ingredient" AS kind, i.position AS position, i.name + ", " + i.preparation AS task
ORDER BY position
UNION ALL
MATCH (:Recipe {id: $recipe})-[:HAS_ACTION]->(a:Action)
WHERE NOT EXISTS { MATCH (a)<-[:BEFORE]-(:Action) } AND NOT EXISTS { MATCH (a)-[:DURING]->(:Action) }
RETURN "action" AS kind, a.position AS position, a.text AS task
ORDER BY position
