"""The kinds of verb that matter to the order and length of actions."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# They put one more thing into a vessel and change nothing else.
ADDING = _words("add crack drop measure pour put sift squeeze")

# They leave the food hot.
HEATING = _words("""
    bake barbecue blanch boil braise bring broil brown caramelize char cook deep-fry deglaze fry
    griddle grill heat melt microwave pan-fry parboil poach preheat reheat roast saute scald
    scramble sear simmer steam stew stir-fry sweat toast warm wilt
""")

# They put food, or the fat for it, into a pan that will burn it unless the cook stays close.
FRYING = _words("brown deep-fry fry heat melt pan-fry saute sear stir-fry")

# They leave the food cold, or no longer in a hurry.
COOLING = _words("chill cool freeze marinate refresh refrigerate rinse store")

# They ask the cook to wait.
WAITING = _words("allow leave let proof prove rest rise set sit soak stand steep thaw wait")

# They set an oven to a temperature, with no food in it.
SETTING = _words("decrease heat increase lower preheat raise reduce set turn")

# They happen in an oven even where the text names none.
BAKING = _words("bake broil roast")
