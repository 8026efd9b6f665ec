# Food, and the help that people get with it.
format: 1
terms:
  - id: social.term.food_insecurity
    description: Not having food enough.
    means: food_insecurity
    phrases:
      - (food (insecurity | insecure | insecurities | insufficiency | scarcity | poverty | hardship) | z59.4 | z59.41)
      - ({go} | ({go} | {come}) to (bed | sleep | school)) hungry
      - ({beg} | {scavenge} | {panhandle} | {steal}) [for] (food | meals)
      - (dumpster diving | (from | out of) [the] (dumpster | dumpsters | trash | garbage) [cans])
      - >-
        (unfed | underfed | not [always] [getting | being] fed | (not | never) enough to go around | next meal (is
        coming | will come | comes) from)
      - ({water} down | watering down | {dilute}) [the | her | his] (formula | soup | milk)
      - >-
        ((often | frequently | always | constantly | chronically) hungry | (hungry | hunger) (most day | at night
        because) | nothing (in the (house | fridge | cupboard | cupboards) | to eat (in | at) (the house | home)))
      - (not know | unsure) (where | when) @possessive next meal
      - (food | groceries) or (rent | medicine | medication | insulin | heat) but not both
      - (eats | eat | eating) only (when | if | what (is | he | she | others | people))
      - (nothing | no food) for (supper | dinner | breakfast | lunch)
      - (prolonged | chronic) hunger
    examples: [He goes hungry.]
    near_misses: [He feels hungry.]
  - id: social.term.well_fed
    description: Having food enough.
    means: well_fed
    phrases:
      - food secure
      - (more food | more groceries) [in the house | at home] than
      - all the food [that] (he | she | they | we | i) (need | needs)
    examples: [The household is food secure.]
    near_misses: [The food is secured.]
  - id: social.term.food
    description: Food.
    means: food
    phrases:
      - (meal (swipes | plan | money | card))
      - (food | groceries | grocery | formula) [supply | supplies | budget | money | situation | need | needs]
      - >-
        (to eat | (feed | feeding) (himself | herself | myself | themselves | (@possessive | the) (family | children |
        kids | household)))
    examples: [They ran out of food.]
    near_misses: [They ran out of time.]
  - id: social.term.meal
    description: A meal, which people miss for many reasons.
    means: meal
    phrases:
      - >-
        (meal | meals | foods | lunch | dinner | supper | breakfast | eating | eats | eat | eaten | ate | feeds | bread
        | milk | meat | protein | produce | vegetables | fruit | rice | beans | ramen | noodles | crackers | toast |
        cereal | portions | hungry | hunger)
    examples: [She skips meals to save money.]
    near_misses: [She skips rope.]
  - id: social.term.larder
    description: Where a home keeps its food.
    means: larder
    phrases:
      - >-
        (fridge | refrigerator | freezer | cupboard | cupboards | cabinets | kitchen | shelves | (her | his | their)
        pantry)
    examples: [The fridge was empty.]
    near_misses: [The bladder was empty.]
  - id: social.term.pantry
    description: A charity that gives food.
    means: pantry
    phrases:
      - >-
        ([food | church] (pantry | pantries) | food (bank | banks | shelf | box | boxes | voucher | vouchers | parcel |
        parcels) | foodbank)
      - >-
        (soup (kitchen | kitchens) | (free | donated | church | community) (meals | food | groceries) | food (assistance
        | resources | pharmacy | donations | distribution | giveaway | giveaways | line | lines | closet | basket |
        baskets | program | programs))
      - (grocery (card | voucher | vouchers | assistance) | mobile (pantry | market))
      - (church | charity) (handouts | donations | suppers)
    examples: [She relies on the food bank.]
    near_misses: [She relies on the bank.]
  - id: social.term.food_stamps
    description: A public benefit for food.
    means: food_stamps
    phrases:
      - (food stamps | snap | ebt | calfresh | food benefits)
    examples: [He receives food stamps.]
    near_misses: [He collects stamps.]
  - id: social.term.food_screen
    description: A screen for food insecurity.
    means: food_screen
    phrases:
      - (hunger vital (sign | signs) | hvs | hunger (screen | screening))
      - hunger (question | questions | item | items)
    examples: [Hunger Vital Sign positive.]
    near_misses: [Vital signs stable.]
