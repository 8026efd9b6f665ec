# What a report sees. Any other noun or adjective is a finding too, by its place; these are listed because they decide
# the record, or because their place or the dictionary would mislead.
format: 1
terms:
  - id: finding.term.nodule
    description: A nodule, a mass or a granuloma.
    means: nodule
    phrases:
      - >-
        nodule | nodules | micronodule | micronodules | mass | masses | granuloma | granulomas | granulomata | hamartoma
        | ggn | ggns | spn | nodularity
    examples: [Solid nodule.]
    near_misses: [Nodular pleura.]
  - id: finding.term.spot
    description: Words for a nodule where they are called nodular or round.
    means: spot
    phrases: [opacity | opacities | density | densities | lesion | lesions | focus | foci | metastasis]
    examples: [Nodular opacity.]
    near_misses: [Opacified sinus.]
  - id: finding.term.nodular
    description: What makes an opacity a nodule.
    means: nodule_shape
    phrases: [nodular | micronodular | spiculated | mass like | masslike | coin]
    examples: [Nodular opacity.]
    near_misses: [Modular opacity.]
  - id: finding.term.solid
    description: Solid.
    means: solid_density
    phrases: [solid]
    examples: [Solid nodule.]
    near_misses: [Part-solid nodule.]
  - id: finding.term.part_solid
    description: Part-solid.
    means: part_solid_density
    phrases:
      - (part | partly | partially | semi) solid | semisolid | partsolid
      - mixed [attenuation | density | solid and ground glass | ground glass and solid]
    examples: [Semisolid nodule.]
    near_misses: ['Solid nodule, in part.']
  - id: finding.term.ground_glass
    description: Ground glass.
    means: ground_glass_density
    phrases: [ground glass | groundglass | nonsolid | non solid]
    examples: [Nonsolid nodule.]
    near_misses: [Solid nodule.]
  - id: finding.term.calcified
    description: Calcified.
    means: calcified_density
    phrases: [calcified | calcific]
    examples: [Calcified nodule.]
    near_misses: [Non-calcified nodule.]
  - id: finding.term.no_density
    description: Words that settle no density.
    means: no_density
    phrases: [noncalcified | non calcified | subsolid | sub solid]
    examples: [Subsolid nodule.]
    near_misses: [Solid nodule.]
  - id: finding.term.core
    description: A part of a finding, which has a size and no place of its own.
    means: finding_core
    phrases: [component | components | center | centre | portion | portions | part | element | core]
    examples: [Nodule with a solid component.]
    near_misses: [Solid composition.]
  - id: finding.term.edge
    description: The edge of a finding, which has neither.
    means: finding_edge
    phrases: [margin | margins | border | borders | halo | halos | rim | edges | outline]
    examples: [Nodule with smooth margins.]
    near_misses: [Marginal nodule.]
  - id: finding.term.end
    description: The end of a device, which has the place.
    means: finding_end
    phrases: [tip | tips]
    examples: [Catheter tip in the SVC.]
    near_misses: [Catheter tipped over.]
  - id: finding.term.body_finding
    description: Findings that are never in the lungs.
    means: body_finding
    phrases:
      - >-
        goiter | goitre | aneurysm | aneurysms | dissection | lymphadenopathy | adenopathy | gynecomastia |
        cholelithiasis | gallstones | hydronephrosis | steatosis | cirrhosis | lymphoma | thymoma | adenoma
    examples: [Goiter with a nodule.]
    near_misses: [Gait is normal.]
  - id: finding.term.limit
    description: Words of the report that only look like anatomy.
    means: report_word
    phrases: [(upper | lower) (limit | limits)]
    examples: [At the upper limits of normal.]
    near_misses: [In the upper lobe.]
  - id: finding.term.portion
    description: So much of a finding, or a change in it.
    means: finding_portion
    phrases:
      - >-
        area | areas | amount | degree | patch | patches | band | bands | cluster | clusters | pattern | increase |
        decrease | improvement | progression | growth | development | sequela | sequelae
    examples: [Area of consolidation.]
    near_misses: [Areolar consolidation.]
  - id: finding.term.finding
    description: Common findings, which their place could pass off as anatomy or as verbs.
    means: known_finding
    phrases:
      - >-
        effusion | effusions | consolidation | consolidations | atelectasis | pneumothorax | pneumothoraces | emphysema
        | edema | oedema | pneumonia | infiltrate | infiltrates | fibrosis | scar | scars | scarring | thickening |
        blunting | flattening | narrowing | widening | honeycombing | cyst | cysts | bulla | bullae | bleb | blebs |
        cavity | calcification | calcifications | plaque | plaques | fracture | fractures | change | changes | markings
        | fluid | air | gas | fat | collection | abscess | hernia | disease | process | abnormality | abnormalities |
        tumor | cancer | carcinoma | malignancy | metastases | infection | embolus | emboli | thrombus | stone | stones
        | shadow | tube | tubes | catheter | line | lines | port | pacemaker | lead | leads | wire | wires | clip |
        clips | staples | sutures | stent | device | foreign body | shift | spurring | plugging | air trapping
    examples: [Small effusion.]
    near_misses: [Effusive thanks.]
  - id: finding.term.descriptor
    description: Descriptors that the dictionary takes for nouns or for function words.
    means: known_descriptor
    phrases: [longstanding | trace | several | airspace | tissue | tree in bud | subcentimeter]
    examples: [Trace fluid.]
    near_misses: [Traceable fluid.]
  - id: finding.term.size
    description: A size.
    means: finding_size
    phrases: [<size>]
    examples: [A 6 mm nodule.]
    near_misses: [A nodule of 6 HU.]
word_lists:
  - id: words.observation_term
    description: The meanings that are observations.
    means: observation_term
    words: >-
      @descriptor_term @density_term nodule spot @detail_term finding_end finding_portion body_finding known_finding
      finding_size unlisted_finding
  - id: words.detail_term
    description: The meanings that are parts of a finding.
    means: detail_term
    words: finding_core finding_edge
  - id: words.density_term
    description: The meanings that tell of a density.
    means: density_term
    words: solid_density part_solid_density ground_glass_density calcified_density no_density
  - id: words.descriptor_term
    description: The meanings that only describe.
    means: descriptor_term
    words: >-
      nodule_shape known_descriptor solid_density part_solid_density ground_glass_density calcified_density no_density
  - id: words.findings_density
    description: The density that each meaning, or each word for a nodule, gives the record.
    means: findings_density
    words: {solid_density: solid, part_solid_density: part_solid, ground_glass_density: ground_glass,
            calcified_density: calcified, ggn: ground_glass, ggns: ground_glass}
  - id: words.findings_adjective_ending
    description: The endings of adjectives that the dictionary lacks.
    means: findings_adjective_ending
    words: al ic ous ed ar ive oid ory ary ile ent ant able ible like dense
  - id: words.findings_noun_ending
    description: The endings of nouns that end as adjectives do.
    means: findings_noun_ending
    words: ment
  - id: words.findings_nature
    description: What a finding may be by nature. A hedge before one of these does not doubt the finding.
    means: findings_nature
    words: benign malignant inflammatory infectious postinflammatory reactive neoplastic metastatic
  - id: words.findings_not_term
    description: Words of the report and its making, which are no findings.
    means: findings_not_term
    words: >-
      {see} {note} {identify} {demonstrate} {visualize} visualised {appreciate} {detect} {find} {observe} {describe}
      {image} {evaluate} {assess} {examine} {compare} {obtain} {perform} {report} {confirm} {characterize} {include}
      {exclude} {appear} {remain} {measure} {redemonstrate} visible evident apparent present evidence sign signs finding
      findings appearance appearances presence limit limits range study studies exam examination examinations film films
      view views series slice projection today comparison interval prior previous previously current currently earlier
      recent patient age date time year month week day history other others otherwise additional remaining remainder
      rest overall grossly essentially relatively largely completely entirely surgically highly definite definitely
      definitively convincing obvious specifically particular particularly respectively incidental incidentally clinical
      clinically radiographic radiographically diameter dimension dimensions axis short long mean {average} maximum
      maximal greatest total thickness width length place position level side largest biggest dominant same xxxx
      etiology significance nature setting context differential diagnosis consideration considerations possibility
      impression result please thank located situated due related associated underlying s {develop} {discuss} placed
      distributed pronounced limited evaluation assessment supine prone upright frontal significantly known beside
      {raise} results hours dr category categories score risk volume max min accompanied notified telephone situ hu
      motion expiratory inspiratory features true gross predominant combination nondedicated single rotated technical b
      c e f type location site status count number contrast iv intravenous sits {give} {reach} {arise}
  - id: words.findings_still_term
    description: Words that are findings even within a modifier's phrase.
    means: findings_still_term
    words: clear
  - id: words.findings_silent
    description: The meanings of the modifiers and markers whose words are no findings.
    means: findings_silent
    words: >-
      negated never ended uncertain pseudo gone_part advised optional_care suggests places adjoins earlier_exam
      on_condition holds measures_as is_like was_size now_size size_limit size_change size_gap not_advised looked_for
      report_addendum correction wrong
