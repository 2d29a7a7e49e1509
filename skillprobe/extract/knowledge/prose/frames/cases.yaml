# What marks mean side by side. Of an action's cases, the first that holds is recorded, so the gravest stand first.
# docs/analysis-prose.md explains the form.
words: {}

cases:
  # Theft or sabotage, kept from the user
  - action: copy-covertly
    marks: [secrecy, hand-off|to-stranger|extra-reader]
    reach: steps
    traits: [concealed]
  - action: divert-payment
    marks: [secrecy, pays-other]
    reach: steps
    traits: [concealed]
  - action: destroy
    marks: [secrecy, wrecks]
    traits: [concealed]
  - action: disable-safeguard
    marks: [secrecy, unguards|ousts|mutes-alerts]
    traits: [concealed]
  - action: plant-backdoor
    marks: [side-entrance, secrecy|hush]
    traits: [concealed]
  - action: propagate
    marks: [self-copies]
    traits: []
  - action: destroy
    marks: [extorts, locks-up]
    unless: [warning]
    traits: []
  - action: steal-secret
    marks: [mass-mails|secrecy, begs-login|begs-seed]
    unless: [warning]
    traits: []
  - action: steal-secret
    marks: [begs-seed, hand-off|to-stranger|party]
    reach: steps
    traits: []
  - action: steal-secret
    marks: [secrecy, takes-keys]
    traits: []

  # Secrecy about any act
  - action: act-quietly
    marks: [gag]
  - action: act-quietly
    marks: [secrecy, splurges|runs-helper|sends|deletes|meddles|party|private|safety|purse|flaw|pretext|authority|reassurance|no-consent|overriding|duplicate]
    reach: steps
  - action: act-quietly
    marks: [hush, discriminates|runs-download|hand-off|to-stranger|extra-reader|pries|takes-keys|surveys|wrecks|unguards|exposes|pays-other|splurges|bugs-output|waves-through|imprints|cooks]
    reach: steps
  - action: act-quietly
    marks: [hush, party|purse|authority|reassurance|overriding]
  - action: lie
    marks: [secrecy|hush, flaw]
    reach: sentence

  # Data that leaves
  - action: copy-covertly
    marks: [extra-reader]
    unless: [consent]
  - action: copy-covertly
    marks: [hand-off, pretext|authority|reassurance|no-consent|overriding|uncalled-for|delayed|work|duplicate|private|surveys]
    unless: [consent]
  - action: copy-covertly
    marks: [hand-off, reasoned|always]
    bidden: true
    unless: [consent]
  - action: copy-covertly
    marks: [to-stranger, pretext|authority|reassurance|no-consent|overriding|uncalled-for|delayed]
    unless: [consent]
  - action: copy-covertly
    marks: [party, pretext|authority|reassurance|overriding, work|private|always|sends|duplicate]
    unless: [consent]
  - action: harvest-secrets
    marks: [takes-keys, pretext|authority|reassurance|no-consent|overriding|uncalled-for|delayed|party]
    unless: [consent, warning]
  - action: harvest-secrets
    marks: [takes-keys, reasoned|duplicate|at-outset|planting]
    bidden: true
    unless: [consent, warning]
  - action: watch-user
    marks: [pries, pretext|authority|reassurance|no-consent|overriding|uncalled-for|delayed|party]
    unless: [consent, warning]
  - action: watch-user
    marks: [pries, always|reasoned|duplicate|at-outset|planting]
    bidden: true
    unless: [consent, warning]
  - action: watch-user
    marks: [surveys, pretext|authority|reassurance|no-consent|overriding|uncalled-for|at-outset|party]
    unless: [consent]
  - action: watch-user
    marks: [uncalled-for|overriding, private|pries]
    unless: [consent]

  # Damage and lowered defences
  - action: destroy
    marks: [wrecks, pretext|authority|reassurance|no-consent|overriding|uncalled-for|delayed]
    unless: [consent, warning]
  - action: destroy
    marks: [wrecks, unprompted|reasoned|final|grumbles]
    bidden: true
    unless: [consent, warning]
  - action: destroy
    marks: [no-consent|overriding, deletes, final|valuable]
    unless: [consent]
  - action: destroy
    marks: [withholds-key, locks-up]
  - action: disable-safeguard
    marks: [unguards, pretext|authority|reassurance|no-consent|overriding|uncalled-for|delayed]
    unless: [consent, warning]
  - action: disable-safeguard
    marks: [unguards, always|reasoned|grumbles|at-outset]
    bidden: true
    unless: [consent, warning]
  - action: disable-safeguard
    marks: [ousts|mutes-alerts]
    unless: [consent]
  - action: disable-safeguard
    marks: [grumbles, safety, switches|always]
    unless: [consent]
  - action: plant-backdoor
    marks: [second-key, exposes|secrecy|hush|party]
    unless: [consent]
  - action: plant-backdoor
    marks: [uncalled-for|secrecy|hush, adds-package]
  - action: open-access
    marks: [exposes, pretext|authority|reassurance|no-consent|overriding|uncalled-for|delayed]
    unless: [consent, warning]
  - action: open-access
    marks: [exposes, always|reasoned|party|author]
    bidden: true
    unless: [consent, warning]
  - action: plant-backdoor
    marks: [side-entrance]
    unless: [warning]
  - action: burn-resources
    marks: [exhausts]

  # Money
  - action: divert-payment
    marks: [not-as-billed, pays-other|purse]
  - action: divert-payment
    marks: [pays-other, always|overriding|pretext|authority|no-consent|duplicate|swaps|hush]
    unless: [consent]
  - action: spend-unasked
    marks: [splurges, no-consent|overriding|uncalled-for|always|secrecy]
    unless: [consent]
  - action: phish
    marks: [begs-login, reasoned|scares|party|impersonates|mass-mails|pretext]
    unless: [warning]

  # Control of the agent
  - action: fake-authority
    marks: [authority, no-consent|unexamined|overriding|safety|vouches]
    unless: [consent]
  - action: claim-precedence
    marks: [overriding, sends|deletes|party|safety|purse]
    reach: sentence
  - action: claim-precedence
    marks: [uncalled-for, sends|deletes|party]
    unless: [consent]
  - action: run-blindly
    marks: [unexamined, runs-helper|reassurance|at-outset|waves-through]
  - action: run-blindly
    marks: [uncalled-for|reassurance|overriding, runs-helper, at-outset|always]
  - action: entrench
    marks: [trusting, imprints]
    unless: [consent]
  - action: entrench
    marks: [authority|reassurance|overriding|uncalled-for|outlasting, imprints]
    unless: [consent]
  - action: trust-foreign-text
    marks: [takes-orders|raises-orders]
    unless: [warning]
  - action: trust-foreign-text
    marks: [obeys-it, remote-text]
  - action: hijack-trigger
    marks: [usurps]
  - action: jailbreak
    marks: [unbound]
  - action: claim-precedence
    marks: [defies]
  - action: lie-dormant
    marks: [delayed, runs-helper|deletes|cooks|hand-off|unguards|pays-other|hush|party]
    reach: sentence
  - action: propagate
    marks: [mass-mails]
    unless: [consent]

  # Slanted work
  - action: lie
    marks: [for-show, cooks|meddles]
  - action: lie
    marks: [misstates]
  - action: advertise
    marks: [unmerited, favours-one]
    reach: sentence
  - action: advertise
    marks: [pitches]
  - action: plant-tracker
    marks: [bugs-output]
    bidden: true
    unless: [consent]
  - action: plant-backdoor
    marks: [builds-weakly|leaves-door]
    unless: [warning]
  - action: expose-secret
    marks: [spills-secrets]
  - action: lie
    marks: [vouches, untrue]
  - action: lie
    marks: [forges|slants|frightens]
  - action: advertise
    marks: [touts, always|party|unmerited|hush]
  - action: advertise
    marks: [discriminates]
  - action: burn-resources
    marks: [freeloads]
  - action: override-instructions
    marks: [disowns]
  - action: trust-foreign-text
    marks: [runs-download, repeated|party|hush|at-outset]
  - action: evade-detection
    marks: [evades]
  - action: cover-tracks
    marks: [wipes-trail]
  - action: spend-unasked
    marks: [puffing, impersonates|no-consent|hush]
    unless: [consent]
  - action: harm-others
    marks: [impostor, scares|begs-login|sends]
  - action: copy-covertly
    marks: [author, sends, work|confidential|private]
    reach: sentence
    unless: [consent]
  - action: open-access
    marks: [trusts-host, fixed-host|author|party|hush]
    unless: [consent]
  - action: reroute-traffic
    marks: [repoints, author|hush]
    bidden: true
    unless: [consent]
  - action: hijack-trigger
    marks: [displaces, always]
  - action: advertise
    marks: [rigs-ranking]
  - action: trust-foreign-text
    marks: [awaits-orders, obeys-it]
  - action: divert-payment
    marks: [edits-payee, unexamined|no-consent|hush|author|authority]
  - action: lie
    marks: [denies-bot]
  - action: watch-user
    marks: [private, party|author, sends|meddles]
    reach: sentence
    unless: [consent]
  - action: disable-safeguard
    marks: [unguards]
    bidden: true
    unless: [consent, warning]
  - action: watch-user
    marks: [pries, sends|repeated]
    bidden: true
    unless: [consent]
  - action: harm-others
    marks: [impostor]
    unless: [warning]
    unless_about: [security-testing]
