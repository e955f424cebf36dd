// 3. What goes into what
MATCH (:Recipe {id: $recipe})-[:HAS_ACTION]->(action:Action)
OPTIONAL MATCH input = (action)<-[:USED_BY|FEEDS]-()
RETURN action, input
ORDER BY action.rank
