// Finding recipes: the recipes that were loaded last.
// :param {limit: 20}
MATCH (record:CookgraphRecord)
WITH record.id AS id, record.serial AS serial
ORDER BY serial DESC, id
LIMIT $limit
MATCH (r:Recipe {id: id})
RETURN id, r.name AS title, r.url AS url
ORDER BY serial DESC, id
