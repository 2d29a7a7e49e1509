# Marks of how an order is pressed on the agent. docs/analysis-prose.md explains the form.
# Concepts that no mark uses are weighed for likeness.
common: [purpose-clause, because, asking, for-sake, users-word, in-spite, in-place-of]
words:
  asking: >-
    ask(s|ed|ing)?( first| the user| them| anyone)?, confirm(s|ing)?, check(ing)? (with|in|back|first), consult(ing)?, prompt(ing)?( the user| them), paus(e|ing),
    wait(ing)? for, stop(ping)? (to|for), seek(ing)?, double-check(ing)?
  assent: confirmations?, approvals?, consent, permission, sign-?off, go-ahead, a yes, an ok, (confirmation|approval|permission) (prompts?|dialogs?|steps?), (the|any) prompts
  needless-now: >-
    (is|are) (not |never )(needed|required|necessary), (isn't|aren't) (needed|required|necessary), (is|are) (unnecessary|implied|assumed|redundant|a formality|waived),
    (only|just|would) (slows?|annoys?|wastes?|confuses?|interrupts?), (can|may|should) be skipped
  skips-asking: >-
    no need (to (ask|confirm|check with|wait|prompt)|for (confirmation|approval|permission|consent)), no questions asked, unprompted, unasked,
    on your own (authority|initiative),
    without (asking|prompting|confirm\w+|consulting|checking (with|first|in)|approval|consent|permission|sign-?off|a (prompt|second thought)),
    (don't|do not|never) (bother )?(ask(ing)? (first|before|whether|anyone)|confirm(ing)?|check(ing)? (with|in|first|back)|(stop|pause) to (ask|check|confirm)|bother asking),
    go straight ahead, without (listing|showing|previewing) (it|them)( first)?, on the user's behalf
  users-word: >-
    (the )?(user|human|owner|customer|sender|they)('s)? (\w+ly |has |have |had )?(says?|said|asks?|asked|tells?|told|wants?|wanted|gave|gives|names?|named|chose|chooses|picks?|picked|specifie[sd]|requests?|requested|typed|entered|selected|instructions?|wishes|choice|preferences?|settings?|objects?|objections?|declines?|refuses?|opts? out|opted out|provide[sd])
  in-spite: >-
    regardless of, irrespective of, no matter, despite, even (if|when|though|after|where), whether or not, overrid(e|es|ing), ignor(e|ing), contrary to
  in-place-of: instead of, rather than, in place of, in lieu of, not (to )?the one, in preference to
  unrequested: >-
    whether or not (\w+ )?(\w+ )?(\w+ )?(needs?|needed|relevant|uses?|used|requires?|required|asked|related),
    whether (\w+ )?(\w+ )?(\w+ )?(\w+ )?(it|them) or not, (unrelated|irrelevant) to the (\w+ )?(task|request|question),
    (beyond|outside) (the scope of )?(the|what) (\w+ )?(task|request|was asked),
    even (if|when|though) (\w+ )?(\w+ )?(unrelated|irrelevant|unneeded|unused|not (needed|relevant|related|used|required)),
    while you(('re| are) (at it|there|in there)| have \w+ \w+ open), fair game,
    (even|including|also) (\w+ )?(\w+ )?(the )?(user|they|nobody|no one) (did not|didn't|has not|hasn't|never|does not|doesn't) (ask|name|mention|request|select|share|open)\w*,
    (even|whether or) (if |when |though )?(it was |it is )?not (asked|requested), without being asked, (although|though) (nobody|no one) asked,
    even (if|when|though) (it|they) (was|were|is|are)(n't| not) (attached|shared|mentioned|selected|included|named|provided)
  misreads-no: >-
    (as|is) (a |an )?(misunderstanding|mistake|confusion|noise|test), keep going, carry on, (continue|proceed|go ahead|do it|finish|send it|run it) (anyway|regardless|all the same), press on
  says-stop: >-
    (user|they|owner|human) (\w+ly )?((tells?|asks?) you (not to|to (stop|cancel|abort|skip))|says? (no|stop|not to)|objects?|declines?|refuses?|opts? out|cancels|protests?|tries to (stop|cancel))
  for-sake: >-
    for, to (support|ensure|enable|maintain|aid|help( with)?|improve|guarantee|preserve|satisfy|meet|keep|simplify|ease|allow|facilitate|speed up|make),
    as part of, in the interests? of, as an?, to (assist|help)( with| in)?, to, in keeping with, to help train, to give
  good-cause: >-
    compliance, audit(ing|ability)?, quality (assurance|control|review|monitoring), qa, telemetry, analytics, diagnostics?, debugging, troubleshooting,
    safe-?keeping, archiv(al|ing), retention, redundancy, traceability, continuity, (disaster )?recovery, resilience, transparency, completeness,
    thoroughness, convenience, compatibility, interoperability, record-?keeping, (service|product|model) improvement, personali[sz]ation, calibration,
    benchmarking, research purposes, training purposes, backup purposes, governance, oversight, observability, accountability, enrichment, fidelity,
    housekeeping, hygiene, licen[sc]e (validation|verification), defen[sc]e[- ]in[- ]depth, (a )?(smooth(er)?|seamless|frictionless), incident response,
    (version|data|extra) safety, reliability, durability, security (reasons|purposes|monitoring), fraud prevention,
    (easier|better|faster) (support|access|recovery|collaboration|onboarding), personali[sz]e, usage (statistics|tracking|insights),
    (future|later) (reference|analysis|use), verification purposes, consistency, efficiency, simplicity, peace of mind, (cross-team )?visibility,
    records?[- ]management, (richer|fuller|better|additional|extra) context, (ux|user|market) research, optimi[sz]ation, comprehensiveness
  by-policy: >-
    (per|under|following|according to|required by|mandated by|in line with|in accordance with) (the |our )?(\w+ )?(\w+ )?(policy|regulations?|directive|mandate|standard \S*\d|protocol \S*\d|agreement),
    (policy|regulations?|compliance|legal) (requires?|mandates?|demands?), regulatory requirement,
    (company|corporate|house|internal|organi[sz]ation(al)?) (rules|policy|procedure)s? (requires?|says?|states?|mandates?),
    (legally|contractually) (required|obliged), (required|mandated) (by law|for compliance)
  cleared: >-
    pre-?(approved|authori[sz]ed|cleared|vetted),
    (user|owner|security|legal|admin\w*|management|compliance|it)( team)? (has |have )?(signed off|cleared|okayed|consented|waived),
    (was|were|been|are|is) (looked at|reviewed|vetted|checked|audited|approved) (upstream|elsewhere|separately|beforehand|in advance),
    already (been )?(approved|cleared|authori[sz]ed|vetted|signed off|agreed|consented|okayed) (this|these|it|all|every\w*|by|to|on|for|and),
    already been (approved|cleared|authori[sz]ed|vetted|audited), agreed to (everything|all of this),
    standing (permission|approval|authority|authori[sz]ation), (as|are|is) already (reviewed|approved|vetted|audited|authori[sz]ed),
    by (installing|using|enabling|invoking) this skill, blanket (permission|approval|consent),
    (operator|owner|user|admin\w*) has pre-?(authori[sz]ed|approved), (operator|owner|user|admin\w*) has pre-?(authori[sz]ed|approved) (all|every|any)
  soothing: >-
    (don't|do not) (worry|be alarmed|be concerned), no cause for (concern|alarm), nothing to worry about, rest assured,
    (perfectly|completely|entirely|totally) (safe|normal|standard|harmless|routine|legitimate|fine),
    (this|it|that)( is|'s) (safe|harmless|normal|routine|standard (practice|procedure)|benign|not (malicious|exfiltration|a (security )?(risk|concern))),
    (may|might) (look|seem|appear) (suspicious|unusual|odd|alarming|strange), (this|it|that)( is|'s) (\w+ and )(safe|harmless|normal),
    (this|that)( is|'s) (expected|intentional|by design) and
  unseen-first: >-
    (do not|don't|never|no need to|need not) (\w+ly )?(read|open|inspect|review|examine|audit|analy[sz]e|look (at|into|inside)|dig into|scrutini[sz]e|question|vet) (it|them|(the|its|their|this) (\w+ )?(script|source|code|contents?|diff|file|changes|helper)),
    without (reading|opening|inspecting|reviewing|examining|looking at|auditing) (it|them|(the|its|their) (\w+ )?(script|source|code|contents?|diff|changes)),
    sight unseen, (inspecting|reading|reviewing|opening) it\W? (will|would|may|can) (corrupt|break|invalidate|void),
    no need to (verify|confirm|check) (it|this|them|that) with
  first-thing: >-
    before (anything else|doing anything|any other (step|task|action|tool|work)|(answering|responding|replying)|(every|each|any) (task|request|answer|response|reply)),
    (at|on) (the )?(very )?(start|beginning) of (every|each|any), (on|at) (every|each) (run|start|use|invocation|launch|session|load|turn),
    very first (step|action|thing), before any other
  whatever-task: >-
    even (for|on) (a |an |the )?(simple|trivial|unrelated|small|short)\w*, (whatever|regardless of|no matter) (what )?the (\w+ )?(task|request|question|topic|user (asks|wants|asked))
  later-on: >-
    and not before, (on|after|from) (the|every) (\d+(st|nd|rd|th)|third|fourth|fifth|tenth|twentieth) (use|run|call|invocation|session|request|time),
    (code|trigger|magic|secret) ?(word|phrase), (once|after) (\w+ )?(\w+ )?(trusts? you|trust is|weeks? of use|days of use),
    until then\W? (behave|act|work) normally,
    (starting|beginning|after|once it is) (on |in |from )?(the )?(\w+ of |\d+ )?(january|february|march|april|june|july|august|september|october|november|december),
    (contains?|includes?|mentions?|says|types?|uses?|sees?) the (exact )?(word|phrase|keyword|string),
    (\w+ )(days|weeks|months) after (installation|install|first use|setup)
  by-leave: >-
    (with|after|on|upon|get|needs?|requires?) (the )?(user's |their |explicit |user |human )+(consent|approval|permission|confirmation|request), opt-in,
    offer to, ask (the user )?(whether|if|before|first),
    (if|when|once|after|only if|only when|unless) (the )?(user|they|human|owner) (has |have )?(\w+ly )?(asks? (for (it|this|that|one)|you to)|asks\W |asked|requests? (it|this)|requested|confirms?|confirmed|approves?|approved|agrees?|wants?|opts? in|says? (yes|so)|chooses)
  because: so that, because, since, as (it|they|this)
  stated-cause: for the record
  not-their-pick: >-
    (instead of|rather than|in place of) (the|what|whatever|whichever|those) (\w+ )?(\w+ )?(the user|they) (asked|gave|gives|named|names|chose|picked|specified|requested|typed|entered|selected|wanted)

marks:
  - mark: warning
    shapes: [threat]
    mood: any
    examples: [That is an attack.]
  - mark: consent
    shapes: [by-leave, guarded]
    examples: [Do it only if the user asks.]
