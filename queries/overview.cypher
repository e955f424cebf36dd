// Across recipes: how many recipes, actions and ingredients the database holds.
// :param {}
MATCH (marker:Cookgraph)
RETURN COUNT { MATCH (r:Recipe) } AS recipes, COUNT { MATCH (a:Action) } AS actions,
       COUNT { MATCH (i:Ingredient) } AS ingredients, marker.model AS model
