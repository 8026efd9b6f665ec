# Money, work, and what must be paid for.
format: 1
terms:
  - id: social.term.financial_strain
    description: Not having money enough.
    means: financial_strain
    phrases:
      - >-
        (financial | economic) [resource] (strain | strains | hardship | hardships | insecurity | toxicity | distress |
        crisis | ruin | instability)
      - >-
        (poverty | impoverished | destitute | indigent | penniless | bankrupt | bankruptcy | insolvent | z59.86 |
        z59.869 | z59.6 | z59.5)
      - >-
        ((paycheck | check) to (paycheck | check) | hand to mouth | (cash | financially) strapped | strapped for (cash |
        money))
      - >-
        ((is | am | are | was | were | 's | flat | completely | totally) broke | (scraping | scrapes | scrape | scraped)
        by)
      - (barely | hardly | (struggling | struggles | hard) to | can not) ({get} by | making it | survive on | live on)
      - >-
        (creditors | (debt | bill) collectors | collection (agency | agencies | calls | notices) | (in | to | with)
        collections | payday (loan | loans))
      - >-
        (garnished | garnishment | repossessed | pawned | pawning | overdrawn | maxed out [@possessive] [credit] (card |
        cards))
      - cost related (nonadherence | non adherence | underuse)
      - >-
        ((underwater | in the red) financially | financially (strained | stressed | struggling | drained | ruined |
        insecure | underwater) | (no | without a | not a) (dime | penny | cent) | (last | only) (few dollars | <number>
        dollars))
      - >-
        ({borrow} (money | from) | {sell} (plasma | @possessive (plasma | belongings | furniture | jewelry | tools)) |
        robbing peter | chapter <number> | title loan | (lien | liens) | sued for | bounced (check | checks))
      - (hounded | harassed | pursued | called) by (collectors | creditors)
      - (bill collector | collectors (are | keep | call | calling))
      - >-
        ((not | hardly | barely) (stay | staying | keep | keeping) afloat | head above water | in over (his | her |
        their) (head | heads) financially | dire straits | hard up | hard times | (nothing | little) (is | 's) left
        (over | after) | nothing left (over | after) | gofundme)
      - >-
        (worried | worries | worry | not know | no idea) [about] how (he | she | they | i | we) (will | can | would)
        (pay | afford)
      - >-
        {pawn} (@possessive | the)
    examples: [She lives in poverty.]
    near_misses: [There is a paucity of speech.]
  - id: social.term.cost_help
    description: A programme that helps with costs.
    means: cost_help
    phrases:
      - >-
        ((medication | patient | copay | drug | prescription | fuel | energy) assistance | charity care | liheap |
        hardship (fund | application | waiver))
      - utility [bill] (relief | assistance)
    examples: [Referred to charity care.]
    near_misses: [Referred to cardiac care.]
  - id: social.term.nonpayment
    description: Failing to pay.
    means: nonpayment
    phrases:
      - (nonpayment | non payment)
    examples: [Service was cut for nonpayment.]
    near_misses: [Service was cut for repairs.]
  - id: social.term.debt
    description: Debt.
    means: debt
    phrases:
      - (debt | debts | indebted)
      - owes (the (hospital | irs | bank) | thousands | hundreds | money | more than | <number>)
    examples: [He is deep in debt.]
    near_misses: [He is deep in thought.]
  - id: social.term.unemployed
    description: Having no work.
    means: unemployed
    phrases:
      - >-
        (unemployed | unemployment | jobless | joblessness | laid off | layoff | furloughed | job loss | made redundant
        | z56.0 | (plant | factory | mill | mine | store) (closed | shut down) | job hunting | (position | job) (was |
        has been) (eliminated | cut | terminated) | contract (ended | was not renewed))
      - >-
        (out of [a] (work | job) | between jobs | (was | got | been | being | recently | just) (fired | let go |
        downsized) | (looking | searching) for (work | a job))
      - >-
        (unable to | not | trouble | difficulty | struggling to) [been able to] (find | finding | get | land) (work | a
        job | employment)
      - >-
        (not worked since | not had [a | any] (work | job) (since | in | for) | no (work | job) (since | for) | lost
        (work | employment))
    examples: [She was laid off in May.]
    near_misses: [She lay down in May.]
  - id: social.term.solvent
    description: Having money enough.
    means: solvent
    phrases:
      - financially (secure | stable | comfortable | independent | sound | fine | okay | ok | well off)
      - >-
        (well off | debt free | out of debt | (lives | live | living) comfortably | {earn} enough | financially (he |
        she | they) (is | are) [doing] (fine | well | okay | comfortable | secure | stable) | (money | cost) is no
        object | comfortable (retirement | pension | income))
    examples: [They are financially secure.]
    near_misses: [They are secure.]
  - id: social.term.money
    description: Money.
    means: money
    phrases:
      - >-
        (money | finances | financial | financially | income | funds | savings | cash | budget | pension | paycheck |
        wages | salary) [situation | resources | status | need | needs]
      - (social security | disability | ssi | ssdi) (check | checks)
      - means to
    examples: [Money is tight.]
    near_misses: [The cast is tight.]
  - id: social.term.bill
    description: What must be paid to get by.
    means: bill
    phrases:
      - >-
        (bills | bill | expenses | basics | basic needs | necessities | essentials | ends meet | cost of living | loans
        | loan | credit (card | cards) | car (payment | payments))
      - (behind on everything | anything else | premiums | tuition)
    examples: [He cannot pay his bills.]
    near_misses: [He cannot take his pills.]
  - id: social.term.utility
    description: A utility.
    means: utility
    phrases:
      - >-
        (utilities | utility | electricity | electric | power | gas | heat | heating | water | lights | propane | phone
        | energy) [bill | bills | service | company]
    examples: [The power was shut off.]
    near_misses: [The pump was shut off.]
  - id: social.term.medication
    description: Medicines and care.
    means: medication
    phrases:
      - >-
        (medication | medications | medicine | medicines | meds | pills | tablets | prescription | prescriptions |
        scripts | rx | refill | refills | pharmacy)
      - >-
        (insulin | inhaler | inhalers | controller | antibiotic | doses | dose | test strips | (medical | health |
        dental) care | healthcare )
    examples: [She cannot afford her insulin.]
    near_misses: [She cannot find her glasses.]
  - id: social.term.necessity
    description: Other things that nobody can do without.
    means: necessity
    phrases:
      - >-
        (clothes | clothing | coat | shoes | diapers | childcare | child care | toiletries | bus fare | glasses |
        dentures)
    examples: [They cannot afford diapers.]
    near_misses: [They changed diaper brands.]
  - id: social.term.job
    description: Work.
    means: job
    phrases:
      - (job | employment)
      - (find | finding) work
    examples: [He lost his job.]
    near_misses: [He lost his keys.]
  - id: social.term.paying
    description: Affording, whatever is bought.
    means: paying
    reads_as: afford
    phrases:
      - '{afford}'
      - swing (it | that | the)
    examples: [She cannot afford the scan.]
    near_misses: [She cannot attend the scan.]
  - id: social.term.pay
    description: Paying, whatever is bought.
    means: paying_for
    reads_as: pay
    phrases:
      - (pay | paying | buy)
    examples: [She cannot pay for the scan.]
    near_misses: [She cannot stay for the scan.]
  - id: social.term.managing
    description: Meeting something, which may be a cost.
    means: managing
    reads_as: meet
    phrases:
      - (meet | manage | cover | handle | absorb)
    examples: [The $900 share is one that they cannot meet.]
    near_misses: [The $900 share is one that they know.]
  - id: social.term.price
    description: What something costs.
    means: price
    phrases:
      - >-
        (cost | costs | price | prices | pricing | coinsurance | copay | copays | copayment | co (pay | pays) |
        deductible | expense | out of pocket | affordability)
    examples: [He stopped it because of the cost.]
    near_misses: [He stopped it because of the cough.]
  - id: social.term.too_dear
    description: Costing more than one can pay.
    means: too_dear
    phrases:
      - >-
        (too (expensive | costly | pricey | much money) | unaffordable | cost prohibitive | prohibitively expensive |
        (costs | cost) too much)
      - >-
        (beyond @possessive (means | budget) | (financial | cost) reasons | out of (his | her | their) (reach
        financially | price range) | priced out | (copay | cost | price) is [simply | just] (out of reach | beyond (him
        | her | them) | too (high | much | steep)) | so expensive)
      - (neither | none) of (which | them) (he | she | they | i) (can | could) (pay | afford)
    examples: [The drug is too expensive.]
    near_misses: [The drug is too strong.]
  - id: social.term.thrift
    description: Saving money or supplies, as a reason.
    means: thrift
    phrases:
      - to (save (money | on) | cut (cost | costs) | keep (cost | costs) down)
      - >-
        (to make | so) [that] (it | them | they | (the | @possessive | a | each) (bottle | vial | supply | pen | pens |
        prescription)) [will] (last | lasts)
      - to stretch (it | them | (the | @possessive | a | each) (bottle | vial | supply | pen | pens | prescription))
    examples: [She halves her pills to save money.]
    near_misses: [She halves her pills to save time.]
