// Across recipes: how many recipes, actions and ingredients the database holds.
// :param {}
MATCH (marker:Cookgraph)
OPTIONAL MATCH (r:Recipe)
WITH marker.model AS model, count(r) AS recipes
OPTIONAL MATCH (a:Action)
WITH model, recipes, count(a) AS actions
OPTIONAL MATCH (i:Ingredient)
RETURN recipes, actions, count(i) AS ingredients, model
