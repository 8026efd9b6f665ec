# The labels and questions of forms. A wording may stand anywhere within a label. A label that is exactly one of them
# is also found in the middle of a line, where an EHR has flattened its rows.
format: 1
labels:
  - id: label.pack_years
    description: A row that gives pack-years.
    means: pack_years
    phrases: ["[total | lifelong | estimated | smoking] pack [/] year [history]"]
    examples: ["Pack-years: 30"]
    near_misses: ["Years: 30"]
  - id: label.packs_per_day
    description: A row that gives packs a day.
    means: packs_per_day
    phrases:
      - '[current | average | lcs] pack [smoked] (/ | per | a | each) day'
      - ppd
      - pack daily
      - how many pack
      - pack (consumed | used | smoked) (in a | / | per | a | each) day
      - daily (pack | number of pack)
      - smoking pack per day
    examples: ["Packs/day: 1.5"]
    near_misses: ["Drinks/day: 2"]
  - id: label.packs_per_week
    description: A row that gives packs a week.
    means: packs_per_week
    phrases: ["[how many] pack (/ | per | a) week"]
    examples: ["Packs per week: 2"]
    near_misses: ["Packs per day: 2"]
  - id: label.cigarettes_per_day
    description: A row that gives cigarettes a day.
    means: cigarettes_per_day
    phrases:
      - '[average] cigarette [smoked] (/ | per | a | each) day'
      - (cpd | daily (quantity | amount | cigarette | count) | cigarette daily | how many cigarette)
      - (number | amount | quantity | how many) (/ | per | a) day
      - cigarette (consumed | used) (in a | / | per | a | each) day
      - (daily | usual) (number | consumption | intake)
      - 'how many [do you smoke | did you smoke] (each | in a | a | per) day'
      - (are | were) you smoking (a | per | each) day
      - cigarette (on | in) (a | an) (typical | average | usual) day
      - tobacco use (/ | per) day
      - smoking cigarette per day
    examples: ["Cigarettes per day: 15"]
    near_misses: ["Cigars per day: 2"]
  - id: label.amount
    description: A row that gives the amount smoked, with its unit.
    means: amount
    phrases: [amount, quantity, how much, "amount / day"]
    examples: ["Amount: 10 cigarettes"]
    near_misses: ["Amounts to little"]
  - id: label.years_since_quit
    description: A row that gives the years since the quit.
    means: years_since_quit
    phrases:
      - (year | time) since (quit | quitting | cessation | stopping | last cigarette)
      - year (quit ago | smoke free | abstinent)
      - how many year (ago | since)
      - how long (has it been | since)
    examples: ["Years since quitting: 6"]
    near_misses: ["Years smoked: 6"]
  - id: label.quit_age
    description: A row that gives the age at the quit.
    means: quit_age
    phrases:
      - (quit | stop | stopped) [at] age
      - age [at | when | you | when you] (quit | quitting | stopped | cessation)
      - old were you when you (quit | stopped)
      - and when you (quit | stopped)
    examples: ["Quit age: 50"]
    near_misses: ["Age: 50"]
  - id: label.quit_date
    description: A row that gives the time of the quit.
    means: quit_date
    phrases:
      - (quit | stop | cessation | end) (date | year)
      - '(date | year) [of | you | when you] (quit | stopped | cessation)'
      - (last | final) (use | used | smoked)
      - when (was the last | did (that | it) (end | stop))
      - (last | final) (day | month | year) of (use | smoking)
      - 'month [and year] (quit | stopped)'
      - last attempt to quit
      - when did you (quit | stop)
    examples: ["Year quit: 2010"]
    near_misses: ["Date: 2010"]
  - id: label.start
    description: A row that gives the age or date at which smoking began.
    means: start_age
    phrases:
      - '(start | started | starting | onset) [at] (age | date | year)'
      - '(age | year | date) [at | when | of | you | when you] (start | started | starting | onset | initiation | began | first use | first cigarette)'
      - (old were you when you | what age did you) (started | began | start | first)
      - (year | age) did you (start | begin)
      - (what age | how old)
      - 'age at [your] first'
      - 'first (smoked | used) at [what] age'
    examples: ["Age started: 17"]
    near_misses: ["Age: 17"]
  - id: label.years_smoked
    description: A row that gives the years of smoking.
    means: years_smoked
    phrases:
      - '[total | number of | lcs] year (smoked | smoking | used | of (smoking | use | tobacco use))'
      - (year | how many year | how long | smoking duration | duration)
      - number of year
      - '[tobacco] year of use'
    examples: ["Years smoked: 30"]
    near_misses: ["Occupation: 30"]
  - id: label.product
    description: A row that names the product smoked.
    means: product
    phrases: ["[tobacco] (type | types | product | products) [used]", type of tobacco]
    examples: ["Types: Cigarettes"]
    near_misses: ["Typical day: 2"]
  - id: label.status
    description: A row that gives the status, or comments on it.
    means: status
    phrases:
      - '[current] (smoking | tobacco | tobacco use | cigarette) [status | use | history]'
      - tobacco (comment | comments)
      - (status | current status | use)
      - smoked tobacco use
    examples: ["Smoking status: Former"]
    near_misses: ["Weight: 80"]
  - id: label.neighbour
    description: The rows that EHRs print beside the tobacco rows; each ends the row before it.
    means: heading
    phrases:
      - '(smokeless [tobacco] [status | use] | passive [smoke] exposure | second hand smoke [exposure] | vaping [status | use])'
      - '(e cigarette [/ vaping] [use] | alcohol [use] | etoh | drug use | drugs | comment | comments | ready to (quit | change))'
      - (counseling given | sexual activity | occupation | substance | person)
      - (quit status | chewing tobacco | (alcohol | caffeine) intake)
    examples: ["Smokeless tobacco: Never"]
    near_misses: ["Weight: 80"]
  - id: label.years_off
    description: A row that gives the years without smoking within the history.
    means: years_off
    phrases: ['year [of] (abstinence | not smoking)', (time | year) (off cigarette | abstinent in (all | total))]
    examples: ['Years of abstinence: 5']
    near_misses: ['Years of smoking: 5']
word_lists:
  - id: words.figure_label
    description: The meanings of the labels that ask for a figure.
    means: figure_label
    words: >-
      pack_years packs_per_day packs_per_week cigarettes_per_day amount years_since_quit quit_age quit_date start_age
      years_smoked years_off
  - id: words.label_stands_for
    description: The term that a label stands for as a whole, by the label's meaning.
    means: label_stands_for
    words: {pack_years: topic, packs_per_day: topic, packs_per_week: topic, cigarettes_per_day: topic, amount: topic,
            years_since_quit: quit, quit_age: quit, quit_date: quit, start_age: start, years_smoked: habit,
            years_off: pause}
  - id: words.row_opener
    description: Words that start a row of their own in VA reminders.
    means: row_opener
    words: va-tobacco lcs
  - id: words.figure_label_opener
    description: A unit that, after a line ending in a year, starts a label.
    means: figure_label_opener
    words: pack
  - id: words.smoking_continuing
    description: Units that continue the line before.
    means: continuing
    words: ppd pack
  - id: words.smoking_counted
    description: Verbs whose figure may be on the next line.
    means: counted
    words: quit smokes smoked smoking
  - id: words.smoking_short_unit
    description: Abbreviated units of cigarettes.
    means: short_unit
    words: pk pks cig cigs ppd p.p.d
