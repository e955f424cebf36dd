// 6. What foods become
MATCH learned = (food:Food)-[fact:BECOMES]->(:Composite)
WHERE food.name IN ["flour", "egg", "yeast", "baking powder", "mayonnaise", "vinegar"]
  AND fact.probability > 0.05
RETURN learned
