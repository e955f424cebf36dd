// Across recipes: how a food is usually cooked, with the median time and oven temperature.
// Each ingredient counts for the first action that cooks it.
// A time or temperature is given only where a quarter of those actions have one.
// :param {food: "salmon", limit: 20}
MATCH (:Food {name: $food})<-[:KIND_OF*0..8]-(kind:Food)
WITH DISTINCT kind
MATCH (kind)<-[:OF_FOOD]-(:Ingredient)-[:COOKED_BY]->(a:Action)
WITH DISTINCT a.id AS id, a.name AS verb, coalesce(a.max_seconds, a.min_seconds) / 60.0 AS time,
     CASE WHEN a.temperature_of = "oven" THEN a.temperature_c END AS degrees
WITH verb, count(*) AS times, count(time) AS timed, count(degrees) AS heated,
     percentileDisc(time, 0.5) AS usual_time, percentileDisc(degrees, 0.5) AS usual_degrees
RETURN verb, times, CASE WHEN 4 * timed >= times THEN usual_time END AS minutes,
       CASE WHEN 4 * heated >= times THEN usual_degrees END AS oven_c
ORDER BY times DESC, verb
LIMIT $limit
