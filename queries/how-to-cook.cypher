// Across recipes: how a food is usually cooked, with the median time and oven temperature.
// Each ingredient counts for the first action that cooks it.
// :param {food: "salmon", limit: 20}
MATCH (:Food {name: $food})<-[:KIND_OF*0..8]-(kind:Food)
WITH DISTINCT kind
MATCH (kind)<-[:OF_FOOD]-(:Ingredient)-[:COOKED_BY]->(a:Action)
WITH DISTINCT a.id AS id, a.name AS verb, coalesce(a.max_seconds, a.min_seconds) / 60.0 AS time,
     CASE WHEN a.temperature_of = "oven" THEN a.temperature_c END AS degrees
RETURN verb, count(*) AS times, percentileDisc(time, 0.5) AS minutes,
       percentileDisc(degrees, 0.5) AS oven_c
ORDER BY times DESC, verb
LIMIT $limit
