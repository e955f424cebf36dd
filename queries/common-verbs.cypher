// Across recipes: the most common verbs.
// :param {limit: 20}
MATCH (v:Verb)<-[:HAS_VERB]-()
WITH v, count(*) AS times
RETURN v.name AS verb, times
ORDER BY times DESC, verb
LIMIT $limit
