"""The meanings of terms, grouped by how they behave."""

CIGARETTE = "cigarette"
OTHER_PRODUCTS = frozenset({"vape", "cigar", "pipe", "smokeless", "cannabis", "passive", "alcohol", "other"})
SMOKABLE = frozenset({"vape", "cigar", "pipe", "cannabis", "other"})

SMOKING_VERBS = frozenset({"smokes", "smoke", "smoked", "smoking"})
# These mean cigarettes unless the words beside them name another product.
GENERIC = SMOKING_VERBS | {"tobacco", "smoker", "nonsmoker", "diagnosis", "topic", "smoke_free"}
# These can be items of a list, and so share a modifier: "denies alcohol, drugs or tobacco".
NOUNS = OTHER_PRODUCTS | {"tobacco", "smoking", "cigarette", "smoke", "diagnosis", "topic"}
OBJECTS = OTHER_PRODUCTS | {"tobacco", "smoking", "cigarette", "smoke", "diagnosis"}

QUITS = frozenset({"quit", "stop", "quitting", "switch"})
ABSTINENCE = frozenset({"abstinent", "smoke_free"})
# These name no product, and take one from their object or from what was said before.
EVENTS = QUITS | {"abstinent", "pause", "patchy", "relapse", "failed", "start", "change", "habit"}
MEASURES = frozenset({"rate", "total"})
# These happen at a time.
TIMED = QUITS | ABSTINENCE | {"relapse", "start"}
STOPS = QUITS | ABSTINENCE | {"pause"}
