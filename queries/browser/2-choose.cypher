// 2. Choose a recipe
// Change the word to any in its title, in the singular.
:param [{recipe}] => {
  MATCH (r:Recipe) WHERE r.words CONTAINS " muffin "
  RETURN r.id AS recipe ORDER BY size(r.name), recipe LIMIT 1
}
