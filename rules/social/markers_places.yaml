# Where someone stays, and what shows a place to be no home.
format: 1
markers:
  - id: social.marker.dwelling
    description: Living or sleeping somewhere.
    means: dwells
    phrases:
      - >-
        ({live} | {stay} | {sleep} | {reside} | resident | {crash} | {camp} | {squat} | housed | {spend} [the | most |
        his | her] (night | last night | time | <time> | <duration>) | beds down | bedding down | bedded down | cot |
        mat | bunk | {rotate} | {bounce} | {share} | {end} up | {land} | placed | fled | {pitch} | home is | {bunk} |
        {hole} up | {winter} | {enter} | {use} | {move} (into | to) | guest | bed (at | in) | a bed)
      - (discharged | discharge | {return} | back) (to | on)
      - '{remain} (at | in)'
    examples: [lives in a shelter]
    near_misses: [works in a shelter]
  - id: social.marker.being_at
    description: Being at a place.
    means: located
    phrases:
      - (is | was | been | are | were | currently | now | still | <duration> | night) (at | in | on)
      - (from | (brought | sent | referred) [in] (by | from))
    examples: [has been at the shelter]
    near_misses: [has seen the shelter]
  - id: social.marker.living
    description: Living somewhere, and not only staying.
    means: living
    phrases:
      - ({live} | {reside})
    examples: [lives in a motel]
    near_misses: [stays in a motel]
  - id: social.marker.no_home
    description: Signs that a stay is for lack of a home.
    means: for_lack_of_home
    phrases:
      - >-
        ({find} (a | @possessive own | another | new) (place | apartment | home) | {find} housing | whoever | various |
        different (friends | relatives | people) | nowhere else | overcrowded | no place of | back on @possessive feet)
    examples: [until she finds a place]
    near_misses: [until she feels better]
  - id: social.marker.temporary
    description: Not there to stay.
    means: temporary
    phrases:
      - (temporary | week to week | night to night)
    examples: [His housing is week to week.]
    near_misses: [His housing is permanent.]
  - id: social.marker.losing_it
    description: The loss of what was just named.
    means: losing_it
    phrases:
      - '{lose} it'
    examples: [has a place but may lose it]
    near_misses: [has a place and may keep it]
  - id: social.marker.no_worry
    description: That what was just named is no worry.
    means: no_worry
    phrases:
      - >-
        (no | not) [any] (worry | worries | worried | concerns | concerned | trouble | fear | risk | danger) (about | of
        | with | on) [keeping | losing | affording | paying for] (it | that)
      - (it is | which is) (paid (for | off) | secure | stable)
    examples: [has an apartment and no worries about it]
    near_misses: [has an apartment and worries about it]
  - id: social.marker.nothing_ahead
    description: Having no next home.
    means: nothing_ahead
    phrases:
      - >-
        (nothing (lined up | else lined up | to rent) | not (found | find) (another | a new) (place | apartment | home)
        | no backup plan)
    examples: [has nothing lined up]
    near_misses: [has something lined up]
  - id: social.marker.owning
    description: Owning or settling in a home.
    means: owning
    phrases:
      - (owns | own | owned | homeowner)
    examples: [owns her house]
    near_misses: [rents her house]
  - id: social.marker.room
    description: A part of a home.
    means: room
    phrases:
      - (kitchen | bedroom | bathroom | basement | walls | ceiling)
    examples: [rats in the kitchen]
    near_misses: [rats in the lab]
  - id: social.marker.landlord
    description: Those who can put someone out.
    means: landlord
    phrases:
      - (landlord | landlady | sheriff | owner | bank | property manager)
    examples: [her landlord]
    near_misses: [her landline]
  - id: social.marker.keeping
    description: Holding on to something.
    means: keeping
    phrases:
      - ({keep} | {hold} on to | {hold} onto)
    examples: [keeping her apartment]
    near_misses: [cleaning her apartment]
  - id: social.marker.housework
    description: The upkeep of a home.
    means: housework
    phrases:
      - (clean | tidy | cool | chores | upkeep)
    examples: [keeping the house clean]
    near_misses: [keeping the house]
  - id: social.marker.exercise
    description: Exercise.
    means: exercise
    phrases:
      - (gym | exercise | workout | pain | knee | knees)
    examples: [squatting at the gym]
    near_misses: [squatting at the mill]
  - id: social.marker.moved_out
    description: Leaving a place.
    means: moved_out
    phrases:
      - ((moved | got | transitioned | graduated) (out of | from) | left)
    examples: [moved out of the shelter]
    near_misses: [moved into the shelter]
  - id: social.marker.pastime
    description: A trip or an exercise.
    means: pastime
    phrases:
      - >-
        (vacation | holiday | trip | hiking | festival | conference | traveling | travelling | travel | business | back
        pain | renovation | renovations | remodel | remodeling | scouts | {drive} | trucker | weekend | accident |
        collision | crash | fell | struck)
      - (backpacking | camping trip | trek | trekking | hunting trip | road trip | retreat)
    examples: [camping on vacation]
    near_misses: [camping on the corner]
  - id: social.marker.animals
    description: Animals, which have shelters too.
    means: of_animals
    phrases:
      - >-
        (kitten | kittens | puppy | puppies | adopted | animal | animals | stray | strays | veterinary | veterinarian |
        humane society | kennel | kennels | rescue (dog | cat))
    examples: [a kitten from the shelter]
    near_misses: [a letter from the shelter]
  - id: social.marker.storm
    description: A loss of service that is no matter of money.
    means: outage
    phrases:
      - (storm | hurricane | outage | blackout | repairs | maintenance | construction | main break)
    examples: [power was cut off in the storm]
    near_misses: [power was cut off in the spring]
