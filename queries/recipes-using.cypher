// Finding recipes: recipes that use a verb, with the words in which they do.
// :param {verb: "braise", limit: 20}
MATCH (:Verb {name: $verb})<-[:HAS_VERB]-(a:Action)<-[:HAS_ACTION]-(r:Recipe)
RETURN r.id AS id, r.name AS title, min(a.text) AS text
ORDER BY title, id
LIMIT $limit
