// Finding recipes: recipes with all of these words in their title, shortest title first.
// Give each word in the singular and without accents.
// :param {title: ["apple", "pie"], limit: 20}
MATCH (r:Recipe)
WHERE all(word IN $title WHERE r.words CONTAINS (" " + toLower(word) + " "))
RETURN r.id AS id, r.name AS title, r.url AS url
ORDER BY size(title), title, id
LIMIT $limit
