// Finding recipes: recipes that are ready in so many minutes, longest first.
// The time is the one that the recipe states or, if it states none, the estimate from its graph.
// :param {minutes: 30, limit: 20}
MATCH (r:Recipe)
WITH r, CASE WHEN r.stated_minutes > 0 THEN r.stated_minutes ELSE 1.0 * r.estimated_minutes END AS minutes
WHERE minutes > 0 AND minutes <= $minutes
RETURN r.id AS id, r.name AS title, minutes, r.stated_minutes AS stated, r.estimated_minutes AS estimated
ORDER BY minutes DESC, title, id
LIMIT $limit
