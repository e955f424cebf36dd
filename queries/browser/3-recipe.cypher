// 3. Draw it: what goes into each action
MATCH (:Recipe {id: $recipe})-[:HAS_ACTION]->(action:Action)
OPTIONAL MATCH input = (action)<-[:USED_BY|FEEDS]-()
RETURN action, input
