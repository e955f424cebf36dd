// Across recipes: the foods that the most ingredient lines name.
// :param {limit: 20}
MATCH (f:Food)<-[:OF_FOOD]-()
WITH f, count(*) AS times
RETURN f.name AS food, times
ORDER BY times DESC, food
LIMIT $limit
