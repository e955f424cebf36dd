// 7. The kinds of a food
MATCH kinds = (:Food {name: "dairy"})<-[:KIND_OF*]-(:Food)
RETURN kinds
LIMIT 40
