// 4. What waits for what
MATCH (:Recipe {id: $recipe})-[:HAS_ACTION]->(action:Action)
OPTIONAL MATCH wait = (action)-[:BEFORE|DURING]->()
RETURN action, wait
ORDER BY action.rank
