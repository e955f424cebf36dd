// 2. Choose a recipe by a word in its title
:param [{recipe}] => {
  MATCH (r:Recipe) WHERE r.words CONTAINS " muffin "
  RETURN r.id AS recipe ORDER BY size(r.name), recipe LIMIT 1
}
