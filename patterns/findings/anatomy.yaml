# The parts of the body. A part is a noun; an adjective describes a part or a finding. Those of the lung make a nodule
# count, and those of the rest of the body rule it out. A plain part may be either.
format: 1
terms:
  - id: finding.term.lung
    description: The lungs, their lobes and their airways.
    means: lung_part
    phrases:
      - >-
        lung | lungs | hemithorax | hemithoraces | midlung | rul | rml | rll | lul | lll | lingula | fissure | fissures
        | airway | airways | bronchus | bronchi | bronchioles | mainstem | carina | trachea
    examples: [Nodule in the lingula.]
    near_misses: [Lingual tonsil.]
  - id: finding.term.lung_adjective
    description: Adjectives that place something in the lungs.
    means: lung_adjective
    phrases:
      - >-
        pulmonary | intrapulmonary | lingular | lobar | multilobar | subpleural | juxtapleural | perifissural | fissural
        | intrafissural | bronchial | endobronchial | peribronchial | bronchiolar | peribronchovascular |
        bronchovascular | tracheal | interlobar | tracheobronchial | endoluminal | basilar | bibasilar | bibasal |
        biapical | retrocardiac
    examples: [Perifissural nodule.]
    near_misses: [Perinephric nodule.]
  - id: finding.term.chest
    description: The chest as a whole.
    means: plain_part
    phrases: [chest | thorax]
    examples: [CT of the chest.]
    near_misses: [CT of the chin.]
  - id: finding.term.plain_part
    description: Parts that the lung and other organs have.
    means: plain_part
    phrases:
      - >-
        lobe | lobes | lobule | lobules | wall | walls | stump | tree | zone | zones | bed | bifurcation | apex | apices
        | space | spaces | region | regions | station | structure | structures | lumen | angle | angles | sulcus | sulci
        | recess | recesses | branch | branches | hilum | hila | hilus | vessel | vessels | vasculature | vascularity
    examples: [Nodule in the upper lobe.]
    near_misses: [Lobulated nodule.]
  - id: finding.term.plain_adjective
    description: Adjectives of the chest that may or may not mean the lung.
    means: plain_adjective
    phrases:
      - >-
        thoracic | intrathoracic | cardiopulmonary | cardiothoracic | parenchymal | perihilar | infrahilar | suprahilar
        | parahilar | paramediastinal | septal | mural | intimal | interlobular | intralobular | vascular
    examples: [Perihilar opacity.]
    near_misses: [Perioral rash.]
  - id: finding.term.heart
    description: The heart and the vessels.
    means: body_part
    phrases:
      - >-
        heart | pericardium | myocardium | ventricle | ventricles | atrium | atria | chamber | chambers | appendage |
        valve | valves | annulus | septum | aorta | arch | knob | root | trunk | artery | arteries | vein | veins | cava
        | svc | ivc | junction | confluence | lad | rca | circumflex
    examples: [The aorta is normal.]
    near_misses: [The aura is normal.]
  - id: finding.term.mediastinum
    description: The mediastinum, the pleura and the neck.
    means: body_part
    phrases:
      - >-
        mediastinum | pleura | pleurae | diaphragm | diaphragms | hemidiaphragm | hemidiaphragms | esophagus |
        oesophagus | thymus | thyroid | parathyroid | isthmus | gland | glands | neck | larynx | window | inlet | axilla
        | axillae | nerve | nerves
      - '[lymph] (node | nodes)'
    examples: [Nodule in the thyroid.]
    near_misses: [Nodule in the thicket.]
  - id: finding.term.chest_wall
    description: Bones and soft tissues.
    means: body_part
    phrases:
      - >-
        bone | bones | skeleton | rib | ribs | spine | vertebra | vertebrae | body | bodies | endplate | endplates |
        disc | discs | sternum | manubrium | clavicle | clavicles | scapula | scapulae | humerus | shoulder | shoulders
        | joint | joints | cage | canal | foramen | foramina | cord | cartilage | tissues | muscle | muscles |
        musculature | skin | breast | breasts | nipple | arm | back | flank | head | brain
      - (t | l | c) <number>
    examples: [Fracture of the sternum.]
    near_misses: [Fracture of the stent.]
  - id: finding.term.abdomen
    description: The abdomen.
    means: body_part
    phrases:
      - >-
        abdomen | abd | kub | pelvis | liver | spleen | pancreas | gallbladder | kidney | kidneys | adrenals | stomach |
        viscera | bowel | loop | loops | colon | duodenum | ureter | bladder | appendix | peritoneum | retroperitoneum |
        omentum | mesentery | quadrant | duct | ducts | tail | prostate | uterus | ovary
    examples: [Cyst in the kidney.]
    near_misses: [Cyst in a kid.]
  - id: finding.term.body_adjective
    description: Adjectives that place something outside the lungs.
    means: body_adjective
    phrases:
      - >-
        pleural | extrapleural | extrapulmonary | costophrenic | cardiophrenic | diaphragmatic | subdiaphragmatic |
        mediastinal | cardiomediastinal | cardiothymic | subglottic | interventricular | neural | ij | hilar | nodal |
        paratracheal | pretracheal | subcarinal | precarinal | prevascular | aortopulmonary | paraesophageal |
        paraspinal | paravertebral | retrosternal | substernal | retrocrural | supraclavicular | infraclavicular |
        subpectoral | axillary | mammary | cervical | thymic | esophageal | oesophageal | gastroesophageal | hiatal |
        hiatus | cardiac | pericardial | epicardial | myocardial | atrial | ventricular | cavoatrial | aortic |
        periaortic | mitral | tricuspid | annular | valvular | coronary | arterial | venous | subclavian | jugular |
        brachiocephalic | innominate | carotid | azygos | vena | celiac | osseous | bony | skeletal | musculoskeletal |
        vertebral | spinal | lumbar | thoracolumbar | sternal | costal | intercostal | clavicular | scapular | humeral |
        glenohumeral | acromioclavicular | subcutaneous | cutaneous | abdominal | pelvic | hepatic | intrahepatic |
        biliary | splenic | pancreatic | renal | adrenal | gastric | colonic | ureteral | peritoneal | intraperitoneal |
        retroperitoneal | mesenteric
    examples: [Adrenal nodule.]
    near_misses: [Adrenaline was given.]
  - id: finding.term.position
    description: Sides and directions.
    means: body_position
    phrases:
      - >-
        right | left | rt | lt | r | l | bilateral | bilaterally | bilat | unilateral | ipsilateral | contralateral |
        upper | middle | mid | lower | anterior | posterior | superior | inferior | medial | lateral | anteriorly |
        posteriorly | superiorly | inferiorly | medially | laterally | apical | basal | apicoposterior | anterolateral |
        posterolateral | anteromedial | posteromedial | anterobasal | posterobasal | central | peripheral | proximal |
        distal | main | major | minor | oblique | horizontal | ascending | descending | transverse | segmental |
        subsegmental | internal | external | inner | outer | great | midthoracic | dorsal | intermedius | ap
      - (right | left) sided
      - '@ordinal | <ordinal>'
    examples: [Left effusion.]
    near_misses: [Leftward shift.]
  - id: finding.term.aspect
    description: Words that only narrow down an organ.
    means: body_aspect
    phrases:
      - >-
        base | bases | segment | segments | size | contour | contours | caliber | calibre | volumes | periphery | aspect
        | pole | dome | silhouette | silhouettes | parenchyma | height | heights | field | fields
    examples: [Opacity at the lung base.]
    near_misses: [Baseline study of the lung.]
word_lists:
  - id: words.anatomy_term
    description: The meanings that are anatomy.
    means: anatomy_term
    words: lung_part lung_adjective plain_part plain_adjective body_part body_adjective body_position body_aspect
  - id: words.part_term
    description: The meanings of anatomy that are nouns.
    means: part_term
    words: lung_part plain_part body_part
  - id: words.findings_lobe
    description: The words that name a lobe outright.
    means: findings_lobe
    words: {rul: RUL, rml: RML, rll: RLL, lul: LUL, lll: LLL, lingula: LUL, lingular: LUL}
  - id: words.findings_side
    description: Each side, by its letter in the name of a lobe.
    means: findings_side
    words: {right: R, rt: R, r: R, left: L, lt: L, l: L}
  - id: words.findings_level
    description: Each level, by its letter in the name of a lobe.
    means: findings_level
    words: {upper: U, middle: M, lower: L}
  - id: words.findings_lobe_noun
    description: The noun that a side and a level need, to name a lobe.
    means: findings_lobe_noun
    words: lobe lobes
  - id: words.findings_chest
    description: The words that make a CT one of the chest.
    means: findings_chest
    words: chest thorax thoracic lung lungs pulmonary hrct ctpa
