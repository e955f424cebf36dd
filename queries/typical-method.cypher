// Across recipes: the typical method of a dish, from every recipe with these words in its title.
// It lists the verbs of at least a quarter of them, by how far through the recipe each first comes.
// A median time or temperature is given only where a quarter of a verb's recipes have one.
// :param {dish: ["banana", "bread"], limit: 20}
MATCH (r:Recipe)
WHERE all(word IN $dish WHERE r.words CONTAINS (" " + toLower(word) + " "))
WITH count(*) AS total
MATCH (r:Recipe)
WHERE all(word IN $dish WHERE r.words CONTAINS (" " + toLower(word) + " "))
WITH total, r, COUNT { MATCH (r)-[:HAS_ACTION]->() } AS actions
MATCH (r)-[:HAS_ACTION]->(a:Action)
WITH total, r.id AS id, a.name AS verb, min(1.0 * a.rank / actions) AS place,
     max(coalesce(a.max_seconds, a.min_seconds)) / 60.0 AS time,
     max(CASE WHEN a.temperature_of = "oven" THEN a.temperature_c END) AS degrees
WITH total, verb, count(*) AS recipes, percentileDisc(place, 0.5) AS progress,
     count(time) AS timed, percentileDisc(time, 0.5) AS usual_time,
     count(degrees) AS heated, percentileDisc(degrees, 0.5) AS usual_degrees
WHERE 4 * recipes >= total
RETURN verb, recipes, 1.0 * recipes / total AS share, progress,
       CASE WHEN 4 * timed >= recipes THEN usual_time END AS minutes,
       CASE WHEN 4 * heated >= recipes THEN usual_degrees END AS oven_c
ORDER BY progress, verb
LIMIT $limit
