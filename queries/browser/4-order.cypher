// 4. Draw it: what must wait for what
MATCH (:Recipe {id: $recipe})-[:HAS_ACTION]->(action:Action)
OPTIONAL MATCH order = (action)-[:BEFORE|DURING]->()
RETURN action, order
