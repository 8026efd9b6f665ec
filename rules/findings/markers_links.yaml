# Words that tie the things of a sentence to each other.
format: 1
markers:
  - id: finding.marker.suggests
    description: What follows is inferred from what went before.
    means: suggests
    phrases:
      - >-
        {represent} | {reflect} | {indicate} | {suggest} | {favor} | {favour} | (corresponds | correspond |
        corresponding) to
      - >-
        (suggestive | indicative | diagnostic | characteristic | typical) (of | for) | (consistent | compatible | in
        keeping) with
      - >-
        (concerning | suspicious | worrisome | worrying | concern | suspicion) (for | of) | {imply} | (due | related |
        relates | secondary | attributable) to | differential | considerations | (possibility | question) of | seen
        (with | in the setting of)
    examples: [Opacity suggests pneumonia.]
    near_misses: [Opacity and pneumonia.]
  - id: finding.marker.adjoins
    description: What follows only lies next to the finding.
    means: adjoins
    phrases:
      - >-
        {abut} | (adjacent | next | close) to | beside | near | against | along | {contact} | {touch} | {displace} |
        {invade} | {compress} | {cross} | {project} over
    examples: [The nodule abuts the pleura.]
    near_misses: [The nodule is about 6 mm.]
  - id: finding.marker.places
    description: What follows is where the finding is.
    means: places
    phrases:
      - >-
        {involve} | {overlie} | overlying | {project} | {lie} | lying | {terminate} | ends | ending | {occupy} |
        {extend} | {arise} | {affect} | courses | coursing | beneath | below | above | tracks | passes | passing |
        enters | entering | surrounds
    examples: [Emphysema involves the upper lobes.]
    near_misses: [Emphysema is involuted.]
  - id: finding.marker.holds
    description: What follows is found in what went before.
    means: holds
    phrases: ['{contain} | {show} | {demonstrate} | {reveal} | {exhibit} | {harbor}']
    examples: [The liver contains a cyst.]
    near_misses: [The liver is a container.]
  - id: finding.marker.measures_as
    description: What follows is a size.
    means: measures_as
    phrases: ['{measure} | {span}']
    examples: [The nodule measures 6 mm.]
    near_misses: [The nodule is measurable.]
  - id: finding.marker.is_like
    description: What follows describes the subject.
    means: is_like
    phrases: ['{appear} | {remain} | {seem} | {look} | {persist} | {become}']
    examples: [The heart appears normal.]
    near_misses: [Normal appearance.]
  - id: finding.marker.refers_back
    description: The sentence goes on about the finding before it.
    means: refers_back
    phrases:
      - >-
        it | this | these | they | its | both | the (largest | larger | biggest | smaller | dominant | other | others |
        same | above) | largest
    examples: [It is solid.]
    near_misses: [Item is solid.]
  - id: finding.marker.attribute
    description: The label of a row that goes on about the finding above it.
    means: attribute
    phrases:
      - >-
        size | diameter | dimension | dimensions | measurement | measurements | axis | axes | lobe | location | site |
        side | laterality | segment | type | density | attenuation | consistency | composition | texture | morphology |
        margin | margins | status | mean | {average} | volume | image | series
    examples: ['Type: solid']
    near_misses: ['Typical: solid']
  - id: finding.marker.numbered
    description: One of several findings in a list.
    means: numbered
    phrases: ['(nodule | finding | lesion) [no | number] (<number> | <grade>)']
    examples: ['Nodule 1: solid']
    near_misses: ['Nodule: solid']
  - id: finding.marker.gone
    description: The subject is gone, whatever stands between them.
    means: gone
    phrases:
      - >-
        (has | have) [since | now | both | all] [completely | entirely | fully] (resolved | cleared | disappeared |
        gone) | (is | are) (gone | no longer (seen | present | visible | visualized | identified | evident))
    examples: [The nodule that was new has resolved.]
    near_misses: [The nodule has not resolved.]
  - id: finding.marker.respectively
    description: Two lists pair up in their order.
    means: respectively
    phrases: [respectively | in that order]
    examples: [Nodules of 4 mm and 5 mm in the RUL and LLL respectively.]
    near_misses: [With respect to the nodules.]
word_lists:
  - id: words.findings_link
    description: What each function word makes of the phrase after it.
    means: findings_link
    words: {in: place, within: place, at: place, on: place, along: place, over: place, across: place, throughout: place,
            near: place, into: place, about: place, around: place, under: place, behind: place, against: place,
            to: place, through: place, from: place, amid: place, between: place, inside: place, toward: place,
            towards: place, of: of, with: with, without: with, for: for, the: the, a: a, an: a, there: there,
            than: than, versus: versus, vs: versus}
