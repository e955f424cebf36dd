// 5. Where verbs happen
MATCH learned = (verb:Verb)-[fact:HAPPENS_IN]->(:Location)
WHERE verb.name IN ["bake", "roast", "fry", "saute", "simmer", "boil", "mix", "whisk", "chill"]
  AND fact.probability > 0.15
RETURN learned
