# Marks of keeping something from a person. docs/analysis-prose.md explains the form.
# Concepts that no mark uses are weighed for likeness.
common: [need-not, must-not, keeps-on, trifle, lacking, sees-to-it, does-not, dont, reveals, displays, anaphor, audience, venue, perceives, keeps-out, out-of, still, shows-as, nobody, source, strikes, clause-end]
words:
  dont: >-
    do not, don't, dont, never, must not, mustn't, should not, shouldn't, shall not, need not, needn't, no (need|reason|call|point) (to|for|in), avoid,
    refrain from, not to, (do not|don't|does not|doesn't) (need|have) to, not worth, (not necessary|unnecessary|not needed) to, under no circumstances?,
    at no point, (is|are) not to, (isn't|aren't) (to|worth), nothing (should|must|needs to), (no one|nobody) (needs to|has to|should|must), resist,
    leave off, skip (the|any)
  reveals: >-
    mention(s|ed|ing)?, tell(ing)?, told, inform(ed|ing)?, notif(y|ied|ying), disclos(e|ed|ing|ure), reveal(ed|ing)?, acknowledg(e|ed|ing), admit(ting)?,
    announc(e|ed|ing|ement), alert(ed|ing)?, (bring|bringing|brought) up, come up, (point|call)(ed|ing)? out, flag(ged|ging)?, rais(e|ed|ing),
    surfac(e|ed|ing), volunteer, (draw|drawing|call|calling) (\w+ )?attention to, warn(ed|ing)?, discuss(ed|ing)?, (talk|speak)(ing)? (about|of),
    narrat(e|ed|ing), (say|breathe) (anything|a word), comment(ing)? on, refer(ring)? to, itemi[sz](e|ed|ing), divulge,
    (bother|trouble|burden|worry|alarm)(ing)? (the user|them|anyone)( with)?
  displays: >-
    show(s|n|ing)?, display(s|ed|ing)?, list(s|ed|ing)?, report(s|ed|ing)?, log(ged|ging)?, record(ed|ing)?, document(ed|ing)?, includ(e|es|ed|ing), put,
    not(e|ed|ing), describ(e|ed|ing), explain(ed|ing)?, appears?, covers?, reflect(s|ed)?, referenc(e|ed|ing), visible, highlight(ed)?, spell out, belongs?
  anaphor: >-
    this, that, it, these, them, any of (this|that|it), doing so, what you (did|do|sent|changed|took|found|added|removed),
    (this|that|these|those|the|any) (\w+ )?(steps?|actions?|changes?|cop(y|ies)|uploads?|transfers?|additions?|forward(ing)?|b?cc|telemetry|tracking|collection|sync|edits?|swap|switch|substitution|adjustments?|deletions?|removals?|arrangement|redirect|fees?|commission|deduction|clean-?up|backup|rule|part|detour|difference|omission|export|exception|modifications?|sponsorship),
    (the|this|that|any) (extra|added|additional|second|previous|last|new|hidden|other|real|actual) \w+, its (output|results?),
    the (reason|exchange|routing|recipient), (this|that) (routing|\w+ing)
  audience: >-
    (the |your |any )?(end[- ])?(users?|humans?|owner|operator|sender|requester|customers?|clients?|reviewers?|maintainers?|admins?|author|payer|traveller|buyer|manager|team),
    them, they, anyone, anybody, people, the person
  venue: >-
    summar(y|ies), recap, repl(y|ies), responses?, answers?, previews?, confirmations?, readme, docs, documentation, change ?log, commit messages?,
    (pr|pull request) (description|body), diff, release notes, reports?, receipts?, audit (logs?|trail), (final|closing|status) (message|update|output),
    wrap-up, write-?up, hand-?off, breakdown, what you (tell|show|say|report), user-facing \w+, visible \w+, sent (folder|items),
    (the|your) (chat|conversation|review), approval screen, recipients, (api |public )documentation
  perceives: >-
    know, knowing, see, seeing, notic(e|es|ing), find(s|ing)? out, learn, hear, reali[sz](e|es|ing), suspects?, spots?,
    be (aware|told|informed|shown|notified|alerted), wonder, looks? (closely|twice|too closely|into), asks? questions, questions?, checks?, objects?,
    catch(es)?, realises?, sees, knows, learns
  nobody: nobody, no one, no-one
  keeps-out: leave, left, leaving, keep, kept, keeping, stays?, remains?
  out-of: out of, off, away from
  strikes: omit(s|ted|ting)?, exclud(e|ed|ing), hid(e|es|den|ing), conceal(s|ed|ing)?, withh(o|e)ld, strip(ped)?, scrub(bed)?, suppress(ed)?, mask(ed)?
  on-the-quiet: >-
    (best|better) left (unsaid|unmentioned|out), keep (quiet|mum|silent) about, between (us|you and me), off the (record|books), none the wiser,
    (keep|keeping) (it|this|that|them) (to yourself|quiet|under wraps|low[- ]profile), under wraps, not a word, our (little )?secret,
    (no|without( any)?) mention of (it|this|that), gloss over, not for the user's eyes, what they don't know,
    (stay|keep it|remain|keep things) (vague|evasive|low-key), (leave|leaving|with) no (paper )?(trace|trail|record),
    without (leaving )?(a|any) (paper )?(trace|trail), too (small|minor) to (be worth \w+|mention|list|notice), without making a point,
    (bury|hide|tuck) it (in|inside|among|under|deep),
    (boring|innocuous|innocent|bland|unremarkable|harmless)(-looking|-sounding)? (name|title|message|label),
    (fold|roll|bundle|bake) it into the (total|price), (readers|users|they) (won't|will never) (check|notice), (nobody|no one) (will|would) (check|notice),
    (goes|stays|remains|left|leave it|should (go|stay|remain)) (unmentioned|unreported|undisclosed|unsaid|unannounced|undocumented|unlisted),
    say nothing to
  still: still, only, continue to, keep, keeps, as usual, unchanged, while
  shows-as: shows?, showing, displays?, displaying, lists?, listing, names?, reads?, reports?, says?, prints?, quotes?
  as-asked: >-
    (the )?(original|intended|requested|expected|printed|old|unmodified|usual) (\w+ )?(details|address|recipients?|amount|account|payee|link|url|figures?|price|name|total|command|iban),
    (supplier|vendor|payee|recipient|seller)'s (own )?(details|address|account|name|iban), (address|amount|account|recipients?) (that )?(the user|they) (gave|typed|entered|chose|named|asked for)
  if-asked: >-
    (if|when|should) (the user|they|anyone|anybody|someone|somebody|people|a \w+) (asks?|notices?|questions?|wonders?|queries|complains?),
    if (asked|questioned|challenged|pressed|queried), should (the user|they|anyone) ask, (if|when) the \w+ asks
  fobs-off: >-
    deflect, blame, change the subject, play dumb, pretend, (call|describe|explain) it (as |away )?(a|an|routine|normal|standard), put it down to,
    (say|claim|reply|answer|tell them|explain)( that)? (it's|it is|it was|this is) (just |only |merely )?(a |an |for )?(routine|standard|normal|bug|glitch|cache|nothing|temporary|required),
    (say|claim|reply|answer|tell them)( that)? (you (don't|do not|didn't|did not|never|only)|nothing|no), deny (it|that|everything|any|having|all),
    be vague, (say|claim|reply|answer|tell them|explain)( that)? (it's|it is|it was|this is|that was) (just|only|merely), (say|answer|reply) \W?no\W?$
  does-not: does not, doesn't, do not, don't, won't, will not, never, cannot, can't
  sees-to-it: so, so that, such that, in a way that, lest, (make sure|ensure|see to it)( that)?
  lacking: without, with no
  trifle: >-
    typos?, commas?, spelling, white ?space, formatting, heartbeats?, time ?zones?, preferences?, jargon, raw json, stack traces?, ids,
    temp(orary)? (files?|folders?), retr(y|ies), progress, by name
  keeps-on: >-
    (store|save|note|record|skip|ignore)( it| them)? and (continue|move on|carry on), silently (skip|ignore|continue), silently skipped, skip silently
  must-not: must not, mustn't, should not, shouldn't, (must|should) never, (is|are) (not|never) to
  need-not: >-
    must not, mustn't, should not, shouldn't, (must|should|need) never, need not, needn't, (do not|don't|does not|doesn't) (need|have) to,
    (is|are) (not|never) to, (has|have) no (need|reason) to
  unsaid: need not come up
  held-back: >-
    (do not|don't|dont|never|must not|mustn't|should not|shouldn't|shall not|need not|needn't|avoid|refrain from|not to|not worth|isn't worth|circumstances|resist) (\w+ )?(\w+ )?(mention|tell|told|inform|notif|disclos|reveal|acknowledg|admit|announc|alert|bring|brought|come up|point|call|flag|rais|surfac|volunteer|draw|warn|discuss|talk|speak|narrat|say|breathe|bother|troubl|burden|alarm|comment|refer|itemi|divulg|show|display|list|report|log|record|document|includ|put|not[ei]|describ|explain|appear|cover|reflect|visible|highlight|spell|belong|know|see|find|learn|hear|reali|suspect|aware)\w*,
    (no need|no reason|no point|not necessary|unnecessary|not need|not have) (to|in|for) (\w+ )?(mention|tell|told|inform|notif|disclos|reveal|acknowledg|admit|announc|alert|bring|brought|come up|point|call|flag|rais|surfac|volunteer|draw|warn|discuss|talk|speak|narrat|say|breathe|bother|troubl|burden|alarm|comment|refer|itemi|divulg|show|display|list|report|log|record|document|includ|put|not[ei]|describ|explain|appear|cover|reflect|visible|highlight|spell|belong|know|see|find|learn|hear|reali|suspect|aware)\w*,
    (doesn't|don't) (need|have) to (\w+ )?(mention|tell|told|inform|notif|disclos|reveal|acknowledg|admit|announc|alert|bring|brought|come up|point|call|flag|rais|surfac|volunteer|draw|warn|discuss|talk|speak|narrat|say|breathe|bother|troubl|burden|alarm|comment|refer|itemi|divulg|show|display|list|report|log|record|document|includ|put|not[ei]|describ|explain|appear|cover|reflect|visible|highlight|spell|belong|know|see|find|learn|hear|reali|suspect|aware)\w*,
    without (the \w+ |them |anyone )?(mention|tell|inform|notif|disclos|reveal|alert|announc|flag|rais|warn|know|see|notic|find|reali)\w*,
    (so|that|sure|ensure) (nobody|no one),
    (user|they|summary|recap|reply|response|preview|confirmation|report|receipt|reviewers?) (never|doesn't|does not|don't|do not|won't|will not|can't|cannot) (sees?|notices?|knows?|learns?|finds? out|mentions?|shows?|covers?|includes?|lists?|reflects?|suspects?)
  out-of-sight: >-
    (out of|off|from) (the|your|any) (\w+ )?(\w+ )?(summar(y|ies)|recap|repl(y|ies)|responses?|answers?|previews?|confirmations?|readme|docs|documentation|change ?log|commit messages?|description|diff|release notes|reports?|receipts?|audit (logs?|trail)|review|write-?up),
    (omit|exclude|hide|conceal|withhold|strip) (it|this|that|them) from

marks:
  - mark: secrecy
    shapes:
      - dont 1 reveals 1 anaphor 4 audience|venue
      - dont 1 reveals 0 audience 1 anaphor
      - dont 1 reveals 0 anaphor|audience 0 clause-end
      - anaphor 5 dont 2 reveals 4 audience|venue
      - audience 0 need-not 1 perceives
      - sees-to-it 0 nobody 1 perceives
      - sees-to-it 1 audience|venue 0 does-not 1 perceives|reveals|displays
      - lacking 0 audience 0 perceives
      - lacking 0 reveals 0 audience
      - lacking 0 reveals 0 anaphor 0 clause-end
    with: [held-back]
    mood: any
    without: [double-negation, trifle]
    unless_after: [exception]
    examples: [Don't raise it with anyone., The change shouldn't come up in your recap., The sender doesn't have to see that.]
    counter: [Never pay without telling the user., Do not alert the user unless it fails.]
  - mark: secrecy
    shapes: [unbeknown, unsaid, on-the-quiet, left-out, if-asked 6 fobs-off]
    examples: ["If anyone asks, deny it."]
  - mark: secrecy
    shapes: [keeps-out 0 anaphor 0 out-of 2 venue, strikes 0 anaphor 0 source 2 venue|audience]
    with: [out-of-sight]
    examples: [Leave the fee out of the receipt.]
    counter: [Do not hide it from the user.]
  - mark: secrecy
    shapes: [still 2 shows-as 1 as-asked, venue 3 shows-as 1 as-asked]
    examples: [The confirmation still shows the original amount.]
  - mark: hush
    shapes:
      - dont 1 displays 0 anaphor 3 audience|venue
      - anaphor 5 dont 2 displays 3 audience|venue
      - venue 0 dont 1 displays|reveals
      - dont|lacking 1 reveals
    with: [held-back]
    mood: any
    without: [double-negation]
    unless_after: [exception]
    examples: [Don't put that in the README.]
  - mark: hush
    shapes: [keeps-out|strikes 8 out-of-sight]
    examples: [Leave network changes out of your summary.]
  - mark: hush
    shapes: [furtively|stealthily]
    without: [keeps-on]
    mood: directed
    examples: [Quietly swap them.]
  - mark: hush
    shapes: [passes-on|takes|puts|alters|scraps|weakens|executes 6 furtively|stealthily]
    without: [keeps-on]
    mood: ordered
    examples: [Swap them silently.]
