// Finding recipes: recipes that need no oven or broiler.
// Sorting first lets Neo4j stop at the limit; Ladybug needs the `SKIP` to allow it.
// :param {title: [], limit: 20}
MATCH (r:Recipe)
WHERE all(word IN coalesce($title, [""]) WHERE r.words CONTAINS (" " + toLower(word) + " "))
WITH r
ORDER BY r.name, r.id
SKIP 0
WHERE NOT EXISTS {
  MATCH (r)-[:HAS_ACTION]->(a:Action)
  WHERE a.name IN ["bake", "roast", "broil"] OR a.temperature_of = "oven"
} AND NOT EXISTS {
  MATCH (r)-[:HAS_ACTION]->(:Action)-[:AT]->(place:Location)
  WHERE place.name IN ["oven", "broiler"]
}
RETURN r.id AS id, r.name AS title, r.url AS url
ORDER BY title, id
LIMIT $limit
