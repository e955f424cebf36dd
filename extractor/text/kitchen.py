"""The nouns of a kitchen that are not foods. They seed the noun classes that a corpus extends."""

from cookgraph.extractor.text.stems import word_set

# Each group holds the names that one recipe may use for one and the same place.
_SAME_PLACE = (
    "pan saucepan skillet pot wok stockpot casserole kettle frypan griddle fryer saucepot cooker",
    "pan tin dish tray sheet casserole plate mold mould ramekin cup roaster springform case liner",
    "bowl mixer basin",
    "blender processor liquidiser liquidizer grinder mill machine",
    "grill barbecue bbq grate broiler smoker coal",
    "cooker crockpot crock pot",
    "refrigerator fridge",
    "glass flute mug cup goblet tumbler",
    "surface board counter countertop worktop table",
    "sieve strainer colander",
    "plate platter dish",
    "jar container bottle jug pitcher",
    "iron maker",
)
PLACE_GROUPS = tuple(map(word_set, _SAME_PLACE))

# Places that other places are put into. They hold no food of their own.
APPLIANCES = word_set(
    "oven refrigerator fridge freezer microwave broiler grill barbecue bbq smoker"
)
PLACES = APPLIANCES.union(
    *PLACE_GROUPS, word_set("bag basket boiler mortar rack shaker steamer stone tureen")
)

TOOLS = word_set(
    """attachment beater blade brush chopstick cleaver cloth cutter finger fingertip fork grater
    hand hook knife ladle mallet mandoline masher paddle palm peeler pestle pick pin scissors scoop
    shear skewer slicer spatula spoon tester thermometer thumb tong tongs toothpick torch twine
    string whisk"""
)
COVERS = word_set("cheesecloth clingfilm cover film foil lid paper parchment plastic towel wrap")

# Time, heat and manner: what an action is like, not what it is done to.
CIRCUMSTANCES = word_set(
    """addition batch boil burner c celsius centigrade cm consistency cycle day degree depth
    diameter direction doneness f fahrenheit fan fire flame gas heat high hob hour hr inch
    instruction length low manner manufacturer mark medium medium-high medium-low min minute mm
    moment month motion night occasion order package packet place power pressure process
    procedure recipe sec second setting simmer speed start step stove stovetop stream taste
    temperature thickness time use volume way week width air amount angle border care caution
    cupful door fashion gram handful interval kitchen ounce pattern pound serving space spoonful
    tablespoon tablespoonful tbsp teaspoon teaspoonful total tsp"""
)

# A part stands for its whole: "over the top", "crimp the edges".
PARTS = word_set(
    "bottom center centre corner edge end half inside middle outside rest rim side surface top"
)

# The forms that a food is cut into; "the apple slices" are the apples.
PIECES = word_set(
    """ball bit breast chop chunk clove cube cutlet filet fillet flesh floret half head leaf
    meat piece quarter ring round segment shred slice spear sprig stalk steak stick strip wedge"""
)

# What follows an object without being part of it: "pat the fish dry", "serve warm".
MANNERS = word_set(
    """ajar clean close closed cold cool crisp deep dry fine flat flush free full golden hard hot
    large long lukewarm open piping ready right shut small smooth soft straight tender thick thin
    tight upright upside upside-down warm whole wide"""
)

# What is taken from a food and keeps its name: "the lemon juice" comes from the listed lemon.
DERIVED = word_set("crumb juice peel pulp rind seed skin white yolk zest")
