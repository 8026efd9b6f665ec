# The rules of the reader of social risks whose logic is Python, and its flags.
format: 1
reasoning:
  - id: social.ended
    description: A hardship that is told in the past has ended, as later words show.
    examples: [She was evicted. Housing is stable now.]
  - id: social.outweighed
    description: The note says that the need is met, which outweighs this.
    examples: [He is unemployed. Denies financial strain.]
  - id: social.corrected
    description: A correction replaces this.
    examples: ['She is homeless. Correction: she is stably housed.']
  - id: social.superseded
    description: This was copied from an earlier note, and the note speaks of the risk afresh.
    examples: ["Housing is stable.\nCopied forward from 3/2/2019: homeless."]
  - id: social.conflict
    description: The accounts conflict, and the note does not settle them.
    examples: [Denies food insecurity. Her son says that she runs out of food.]
  - id: social.flag.conflict
    description: The note both affirms and denies a risk, or says that accounts differ.
    examples: [Denies food insecurity. She runs out of food.]
  - id: social.flag.hint_only
    description: The value rests on a referral, a request or a borderline answer, and on no stated need.
    examples: [Referred to the food bank.]
  - id: social.flag.shared_household
    description: The hardship is told of someone else, whose household was taken to be the patient's.
    examples: [Her husband cannot pay the bills.]
  - id: social.flag.unread_need
    description: A need is named beside words of hardship that no rule could tie to it.
    examples: ['Money, he says, has become a real problem.']
  - id: social.flag.unknown_word
    description: A word that no rule knows stands where it could reverse the value.
    examples: [She disavows homelessness.]
  - id: social.flag.assumed_current
    description: A hardship that is not told in the present was taken to go on, though the note tells of a change.
    examples: [She was evicted in May. Now she paints.]
  - id: social.flag.assumed_other
    description: A hardship was taken to be that of a person whom its own statement does not name.
    examples: [Her brother is unemployed. He is homeless.]
  - id: social.flag.copied_text
    description: The value rests on text that was copied from an earlier note.
    examples: ['Copied forward from 3/2/2019: homeless.']
  - id: social.flag.unread_answer
    description: A question about a need has an answer that no rule could read.
    examples: ['Are you homeless? Ask my lawyer.']
