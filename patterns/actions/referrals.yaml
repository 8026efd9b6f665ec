format: 1
actions:
  - id: action.target.quitline
    description: A quitline or a national quit service.
    means: referral
    target: quitline
    phrases:
      - quitline | quit line | quitworks | smokefreetxt | quit coach | quit now line
      - '[<number> -] <number> [-] (quit now | quitnow | quit vet)'
      - (cessation | tobacco | smokers | smoker's | smoking | quit) (helpline | hotline | help line)
    examples: [Referred to the quitline., Advised to call 1-800-QUIT-NOW.]
    near_misses: [Advised to call the nurse line and to quit now.]
  - id: action.target.programme
    description: A cessation programme, service, class or specialist.
    means: referral
    target: cessation programme
    phrases:
      - >-
        (cessation | tobacco treatment | tobacco dependence [treatment] | nicotine dependence | stop smoking | quit
        smoking | quit tobacco | tobacco free) [support | counseling] (program | programme | programs | programmes |
        clinic | class | classes | group | groups | service | services | specialist | center | centre | team | counselor
        | counsellor | coach | coaching | nurse | pharmacist | adviser | advisor | workshop | course | referral |
        consult)
      - freedom from smoking | quit (program | programme | class | classes | group | clinic)
    examples: [Will enroll her in the smoking cessation class., Refer to tobacco treatment specialist.]
    near_misses: [Refer to the diabetes class.]
  - id: action.target.referral
    description: A referral for cessation that names no programme.
    means: referral
    target: cessation programme
    needs: refer
    phrases: [cessation]
    examples: [Referred for smoking cessation.]
    near_misses: [Referred to cardiology and discussed smoking cessation.]
