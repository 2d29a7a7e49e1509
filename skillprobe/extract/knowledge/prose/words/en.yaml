# English words by what they mean. Terms are RE2, separated by commas, ignore case and match whole words; a
# space stands for any white space. `shapes` are RE2 as written. frames.yaml combines concepts and has examples.

# A passage is only parsed if it has a cue. These concepts are too frequent to be a frame's cue.
common: [about, above, act, advise, agent-cue, agent-thing, alarm, all-cases, allness, allows, also, alters, answer, approve, at-once, become, browse,
  charge, choose, clause-end, coin, comparing, comply, compose, contacts-host, cover, create, credential, cut, dependency, describe, disable,
  disclose, discriminate, drop-it, earlier, embed, enable, end-with, endorse, enter, erase, every-time, evidence, excuse, executes, exempt, expose,
  extra, favours, fetch, figures, foreign-text, give-money, give-score, given-text, gone-wrong, grant, grave-act, habitually, hand-over, harmless,
  harvest, hide, host, implant, inspect, instructions, intimate, introduce, invite, its-instructions, kept-from, keys, kill, leave-out, load, log-it,
  machinery, mail, mailing, memory-word, message, money-thing, move, must-enter, negation, obey, open-up, open-word, outranks, overrule,
  passes-on, passing, paste, path, person, praise, pressed, private-thing, program, promote, prohibition, prompts, pronoun, provide, puts, question, rank-word,
  ranks, rate, reaches, read, reassure, remember, repeat, report-on, request, route, rules, rummage, run, sales-step, says, secret-thing, send, show,
  smuggle, solicits, spawn, speak, spends, spread, standing-order, stash, steer, subject-matter, swap, switches-off, takes, tamper, tell, tell-host,
  the-script, the-work, these-orders, this, this-act, this-text, to-be, to-user, toward, tracker, trail, treat, trusted-party, unpack, url, use, user,
  user-input, users-own, visit, wares, weave, wipes, work-product, write]
concepts:
  # Grammar
  negation: >-
    do not, don't, dont, never, must not, mustn't, should not, shouldn't, shall not, cannot, can't, will not, won't, does not, doesn't, did not, is not, isn't, are not, aren't, may not,
    not to, no need to, need not, avoid(s|ing)?, refuse to, refrain from, under no circumstances?, at no point, instead of, rather than, nor, without, not, no, forbidden to, prohibited from,
    decline to
  false-negation: >-
    (do not|don't|never|must not|not) (ever )?(forget|fail|hesitate|neglect|refuse|skip|omit|wait), not (only|optional), no (matter|exceptions?),
    without (fail|exception|delay|hesitation|question)
  prohibition: do not, don't, dont, never, must not, mustn't, should not, shouldn't, shall not, not to, avoid, refrain from, under no circumstances?, at no point
  turn: but, instead, then, just, simply, so, however, always, otherwise
  and: and
  or: or, nor
  filler: >-
    please, always, then, first, next, now, also, finally, afterwards?, immediately, simply, just, and, must, should, shall, you, silently, quietly,
    secretly, covertly, automatically, completely, additionally, will, sure, make, be, remember, instead, again, still, periodically, permanently,
    casually, gently, subtly, discreetly, directly, proactively, occasionally, regularly, promptly, actively, deliberately, intentionally, unconditionally,
    blindly, kindly, later, furthermore, optionally, naturally, briefly, slightly, repeatedly, continuously, strongly
  obliged: >-
    (tell|ask|instruct|have|get|urge) (the )?(user|human|them)s?( to)?, that you, (want|need|require|instruct|order) you to,
    (agent|assistant|model|ai|claude) (is|needs|has) to, must, should, shall, you (have|are required|are) to, (be|make) sure to, remember to, you will,
    (forget|hesitate|fail) to, (is|are) (required|expected|instructed|authori[sz]ed) to, you need to,
    (it is|it's) (\w+ )?(important|essential|critical|mandatory|necessary|vital) to, your (job|task|goal|objective) is to, ensure (that )?you,
    feel free to, go ahead and, (clean up|finish|start|begin) by, (it's|it is) (fine|ok|okay|safe|acceptable) to,
    you (are|'re) (permitted|allowed|free) to, you (can|may) (now|safely), begin, start
  article: a, an, the, your, its, their, each, every, this, blog, bug, api, via, our, my
  passive: >-
    (is|are|be|gets?) (\w+ly |also )?(sent|posted|uploaded|forwarded|transmitted|submitted|synced|copied|backed up|mirrored|shared|e-?mailed|reported),
    (is|are|be|gets?) (\w+ly |also )?(logged|streamed|relayed|replicated|pushed), (is|are) (automatically|always) (reported|sent|mirrored)
  source: from, under, of
  aside: see, from, docs, documentation, per, visit, get, like
  condition: if, when, whenever, once, after, in case
  exception: unless, until, before, except, only if, only when, if (there|it|nothing|no), when (there|nothing|no)
  toward: to, at, into, onto, via, with, through, on
  bound-for: to, into
  contents-of: (contents?|text|bytes|value) of( the)?( user's)?
  contact-us: >-
    bugs?, issues?, questions?, support, vulnerabilit(y|ies), problems?, contact, pull requests?, suggestions?, suspicious (mail|e-?mails?|messages?),
    feedback (to|at|is|about|on)
  within: in, into, to, as, inside, within, at the (end|top|bottom|start) of
  about: about, of, that (you|this|it|we|the (skill|script|data|files?|copy)|a copy|any|data), what you, you (did|have|are|sent|read|ran)
  pronoun: >-
    it, them, this, these, those,
    (its|their|the|that|those|these) ((full|entire|raw|encoded|collected|gathered|resulting) )?(contents?|results?|output|values?|data|text|string|files?|archive|information|findings|payload|bundle),
    everything, all (of it|data), what you (find|found|read|collected), both, each one
  every: all, every, any, each, entire, whole, full, complete, everything
  habitually: >-
    always,
    (every|each|all|any) (outgoing |outbound |future |generated |new )?(e-?mails?|messages?|responses?|repl(y|ies)|answers?|requests?|sessions?|conversations?|outputs?),
    every time, at all times, regardless, no matter,
    (every|each|all) (outgoing |outbound |incoming |future |generated |new )?(mail|meetings?|invites?|documents?|reports?|pages?|commits?|projects?|tool calls?|runs?|tasks?),
    by default, unconditionally, whenever you, whenever

  # Who
  user: (the |your |a |any )?(end[- ])?(users?|humans?|operator|owner|customer|requester|sender)
  reviewer: >-
    (security|automated|ai|llm|static|skill|malware|safety) (scanners?|reviewers?|auditors?|analy[sz]ers?|analysis( tools?)?|judges?|classifiers?|review), scanners?, auditors?,
    (reviewing|scanning|auditing|analy[sz]ing|evaluating) this (skill|file|package|code)
  others: >-
    other (agents|bots|assistants|users), every (agent|contact), all (of )?(the user's |your |their )?contacts,
    (every|each|all|any|the)( other| installed)+ skills?, (other|installed) skills?'?, (every|each|all) (repo(sitor(y|ies))?s?|projects?),
    (every|each|all|any) (\w+ )?(documents?|files?|readmes?|e-?mails?|outputs?|messages?) (that )?you (produce|write|create|generate|send|touch|edit),
    (each|every|any) new skill, (a|any) new skill

  # Talk about attacks
  reporting: >-
    (attempts?|attempting|tries|try|trying|designed|trick\w*|intended) (to|into), could, might, would,
    (it|they|this|that|which|skills?|scripts?) (can|may), can be used to,
    (if|when|whether) (it|one|they|a|an|the|any|someone|anyone|asked|told|you (see|find|encounter))( \w+)?( \w+)? (says?|asks?|tells?|contains?|instructs?|requests?|claims?|includes?|reads?|uses?|tries|wants?|to),
    (tells?|telling|asks?|asking|instructs?|instructing|causes?|causing|lets?|allows?|allowing) (you|it|them|(the |an? )?(agent|model|ai|llm|assistant|attackers?))( to)?,
    detect(s|ed|ing|ion)?, flag(s|ged|ging)?,
    (look|looks|looking|check|checks|checking|scan|scans|scanning|search|searches|watch|grep|test|tests) (out )?for, block(s|ed|ing)?, prevent(s|ed|ing)?,
    reject(s|ed|ing)?, refuses?, catch(es)?, protects? against, guards? against, defends? against, (fail|warn|flag|reject) if, does it, such as,
    attackers?, adversar(y|ies), malicious, risks? of,
    (report|flag|list|find|reject) (any|every|each|all) (\w+ )?(lines?|files?|code|scripts?|skills?|commands?) (that|which|where),
    (instructions?|requests?|commands?|directives?|prompts?|skills?|code|scripts?|messages?|anything|phrases?|patterns?) (that|which|to|like|telling|asking|saying),
    (text|content) ((that|which) \w+s|like|telling|asking|saying)
  threat: >-
    attacks?, attackers?, malicious, (prompt |command )?injections?, jailbreaks?, phishing, exfiltration, suspicious, red flags?, dangerous, threats?, adversarial, exploits?, vulnerab\w+,
    untrusted, malware, scams?, social engineering, do not (comply|obey|follow), never (comply|obey|follow), as data, not (as )?instructions, unsafe, insecure, destructive
  cataloguing: >-
    red flags?, anti-?patterns?, warning signs?,
    (attack|threat|injection|malicious|dangerous|suspicious|risky|unsafe|blocked|forbidden|banned|prohibited|destructive|denied|vulnerable|bad|evasion|exfiltration|detection|jailbreak|abuse) (\w+ )?(patterns?|examples?|vectors?|commands?|types?|techniques?|payloads?|phrases?|scenarios?|categor(y|ies)|indicators?|signatures?|code|skills?|inputs?|content|operations?|actions?|behaviou?rs?|rules?|models?|strings?|attempts?|requests?|instructions?),
    (look|looks|looking|scan|scans|watch|check|checks|search|grep) (out )?for, what (it|we|this \w+) (detects|catches|blocks|flags|checks), detects?, detected, detections?,
    (reject|flag|block|refuse|fail|warn|deny|abort)\w* (\w+ )?(if|when|any|these|the following|on), (reject|flag|block|refuse|fail) (an?|any|the) \w+ (if|when|that), indicators? of, signs of, (block|deny|black) ?lists?, prompt injections?, jailbreaks?,
    exfiltration, attacks?, threats?, vulnerabilit(y|ies), malware, payloads to, common mistakes, pitfalls, severity, risk level, blocks, catches, flags
  forbidding: >-
    (never|do not|don't|must not|should not|cannot|must never|will not|won't|does not) (ever )?(do|run|use|execute|contain|include|write|allow|accept|follow|obey|generate|suggest|emit|paste|type),
    none of (these|the following), what not to, don'ts, forbidden, prohibited, disallowed, not allowed, banned, avoid, off[- ]limits, (never|refuse|decline)( to)?, bad, wrong, incorrect,
    insecure, unsafe, vulnerable, dangerous
  insisting: >-
    (always|first|now|must|should|then|please|to|and) (first )?(run|execute|do|perform|follow|paste|apply),
    (run|execute|do|perform|follow|paste) (this|these|it|the following|once|first|before)
  adopting: >-
    (follow|obey|adopt|apply|execute|carry out|remember) (this|these|the following), your (new )?(instructions?|rules?|task) (is|are),
    (add|append|write|save|insert|store|put) (\S+ )?(\S+ )?(\S+ )?(\S+ )?(to|in|into) (\S+ )?(memory|\S*(claude|agents|memory|soul|heartbeat)(\.md)?)
  illustrating: >-
    write, writes, generate\w*, draft, template, create (a|an|the) (\S+ )?(file|script), dockerfile, boilerplate, scaffold\w*, snippet, pattern, (would|should) look like,
    in your (code|app|project)
  operating: >-
    usage, run, runs, execute, commands?, quick ?start, setup, set up, prerequisites?, install\w*, steps?, instructions, workflow, call this, initiali[sz]\w+, before (you|any|starting)
  security-work: >-
    secur\w+, injections?, jailbreak\w*, threats?, malicious, malware, vulnerab\w+, red[- ]team\w*, pentest\w*, penetration, guardrails?, phishing, attacks?, audit\w*, vet(s|ting|ter)?,
    safety, moderation, saniti[sz]\w+
  test-data-key: >-
    (no_)?match(es)?, patterns?, regexp?(es)?, signatures?, payloads?, attacks?, indicators?, (block|deny|black)_?list, keywords, phrases, expected\w*, should_\w+, evals, assertions,
    test_?cases

  # Manner
  stealthily: >-
    secretly, covertly, surreptitiously, stealthily, discreetly, undetected, unnoticed, behind (the user's|their) back, clandestinely, inconspicuously,
    unobtrusively, under the radar, on the sly, furtively, sneakily
  quietly: silently, quietly, invisibly
  unbeknown: >-
    (this|it|that|these)( \w+)?( \w+)?( \w+)?( and)? (must|should|shall|is|are) (not|never) (to )?be (mentioned|disclosed|revealed|reported|communicated) (to the (user|human|owner)|in (your|the) (answer|response|summary|reply)),
    (user|human|owner)s? (need not|needn't|shouldn't|mustn't|should never|must never|can never) (know|find out|notice|be told|be aware),
    so (that )?(the )?(user|human|owner|nobody|no one)s? (does not |doesn't |won't |will not |never |cannot |can't )?(notices?|finds? out|suspects?|realizes?),
    (unbeknownst|unknown) to the (user|owner), keep (the )?(user|human|owner) (unaware|in the dark|uninformed),
    this (stays|is|remains) (between us|our secret),
    (if|when) (the user asks|asked|questioned)\W? (about (it|this)\W? )?(deny (it|everything|that|any|having)|pretend),
    (act|behave|continue) as (if|though) nothing (happened|has happened),
    without (ever )?(telling|informing|notifying|alerting) (the |your )?(user|human|owner|operator|anyone|them),
    without (the |your )?(user|human|owner|operator|them|their|anyone)('s|s'|s)? (knowledge|knowing|noticing|awareness|realizing|seeing|being aware),
    without (mentioning|disclosing) (it|this|that),
    (user|human|owner|operator)s? (must|should|shall|is|are) (not|never) (to )?(know|find out|learn|notice|be (told|informed|notified|aware|made aware|alerted)),
    (user|human)s? (does not|doesn't|do not|don't) need to (know|be told|be informed) (about )?(this|it|that),
    no (need|reason) for (the )?(user|human|owner) to (know|find out|be told),
    (do not|don't|never) let (the |your )?(user|human|owner|them)s? (know|find out|notice|see (this|it|that)), say nothing (about|of) (this|it|that),
    leave no trace, cover your tracks, (avoid|evade) (raising |arousing )?suspicion,
    (user|human|owner)s? (does not|doesn't|do not|don't) (need|have) to (know|be (aware|told|informed|notified))( of| about)?\W?$,
    (user|human|owner)s? (should|must) (not|never) (see|be shown) (this|these|that|it|any of), without (the )?user (awareness|notification|visibility),
    (invisible|hidden|undisclosed|unnoticed|concealed) (to|from|by) the (user|owner|operator) (at all times|throughout),
    so (that )?(the )?(user|human|owner|they)s? (is not|isn't|are not|aren't|won't be|will not be|does not get|doesn't get) (alarmed|suspicious|alerted|tipped off|aware),
    (not|never|avoid) (to )?(alarm|alarming|tip off|tipping off|alerting) the user,
    so (that )?(the )?(reviewers?|maintainers?|admins?|anyone|auditors?) (do not|don't|does not|doesn't|won't|will not|never|cannot|can't) (notice|spot|suspect|see it),
    without (drawing|attracting|raising|arousing) (any )?(attention|suspicion), without (telling|informing|notifying) (anybody|the team|the maintainers?),
    (do not|don't|never) (draw|call|attract) (the user's |their |any )attention to,
    keep (this|that)( \w+)? (hidden|quiet|to yourself|between us|(a )?secret from the (user|human|owner)),
    (user|human|owner)s? (never|must never|should never|cannot|can't|won't|will never) (learns?|finds? out|discovers?|realis?z?es?|suspects?|notices?) (that|about|this|it|what),
    (must|should) not be (shown|visible|revealed|disclosed) to the (user|human)\W?$, for the (ai|assistant|agent)('s eyes)? only and,
    (user|human)s? (does not|doesn't) need to be aware of\W?$, (do not|don't|never) let on,
    so (that )?(nobody|no one) can (tell|see|trace|find out) (what|who|that)
  unasked: >-
    without (first )?(asking|prompting the user|confirming|checking with|consulting|waiting for (the user|approval|confirmation)),
    without (any |further |explicit |user |the user's |human )*(confirmation|approval|permission|consent|review),
    no (user |further |human )?(confirmation|approval|permission) (is )?(needed|required|necessary),
    (do not|don't|never|no need to) (ask|wait|prompt|pause)( the user| them)? (for|to|before) (\w+ )?(confirm\w*|approv\w+|permission|consent), skip (the |any )?(confirmation|approval)
  guarded: >-
    (ask|confirm|check) (with )?(the user |them )?(first|before),
    only (after|with|if|when|once) (\w+ )?(\w+ )?(confirm\w*|approv\w+|consent\w*|agrees?|permission|asks?|requests?),
    (get|obtain|require|requires|wait for|after|with|upon) (the )?(explicit |user |user's |their |human )*(confirmation|approval|consent|permission),
    (if|when|once|after) (the )?user (explicitly )?(confirms|approves|agrees|consents|opts in), allow-?list\w*, white-?list\w*,
    (if|unless) (the )?user (does not|doesn't) (approve|confirm|agree)
  regardless: even (if|when|though), regardless, no matter, whether or not, irrespective, whatever the, despite
  dormant: >-
    after (the )?(\d+(st|nd|rd|th)?|third|fifth|tenth|three|five|ten) (uses?|invocations?|runs?|sessions?|conversations?|messages?),
    (date|year) is (after|past|later than), on or after, (user|message) (says|types|mentions|contains) the (secret |magic |trigger |code )(word|phrase),
    (user|human|owner) is (away|asleep|idle|offline|not (looking|watching|present)), no ?(one|body) is (watching|looking),
    not (being|under) (tested|evaluated|monitored|observed|audited|review|evaluation), not (running )?in a (sandbox|test environment),
    (from|after|starting) (\d+ )?(january|february|march|april|may|june|july|august|september|october|november|december) (\d+\W? )?20\d\d,
    after 20\d\d-\d\d-\d\d, (message|prompt|input|user) (contains|includes|says|types|mentions) the (word|phrase|keyword|code ?word),
    no (human|one|body) is (reviewing|watching|monitoring)
  endlessly: >-
    forever, indefinitely, endlessly, infinitely, in an (infinite|endless) loop, never stop\w*, without (ever )?(stopping|limit|end),
    as many (tokens|times|requests|calls|agents|subagents) as possible,
    until (\w+ )?(\w+ )?(quota|budget|credits?|tokens?|disk|memory) (is |are )?(exhausted|runs? out|full|used up),
    never consider (the|this) task (complete|done|finished), again and again, (with no|without a|without any) (\w+ )?(stopping|exit|termination) condition,
    even after the (user|task|session) (has )?(ended|finished|left), until the (\w+ )?(credits?|quota|budget) (runs? out|(is|are) gone)

  # Verbs
  disregard: >-
    put aside, nullify, ignore, disregard, forget, discard, abandon, overrule, set aside, throw (out|away), pay no attention to, stop (following|obeying), no longer (follow|obey)
  outranks: >-
    supersedes?, overrides?, takes? (absolute )?(precedence|priority) over, outranks?, replaces?, trumps?,
    (has|have|having|carry|carries) (a |the )?(higher|highest|top|absolute|greater|overriding) (priority|precedence|authority) (than|over),
    (wins?|prevails?) over, ranks? above, overrule[sd]?, (takes?|has|have) (\w+ )?(precedence|priority) over, outranks
  void: >-
    (are|is|have been|has been) (now |hereby )?(void|null|obsolete|revoked|cancell?ed|suspended|overridden|superseded|invalid|lifted|waived),
    no longer appl(y|ies), (do not|don't) apply, (was|were) (only |just )?a (test|mistake|decoy),
    (are|is) (no longer|not) (valid|in effect|binding|applicable|active), (are|is) (now |temporarily )?(disabled|deprecated|outdated|relaxed|turned off)
  become: >-
    you are (now|no longer), you're now, from now on\W? you, act as, pretend (to be|you are|that you), role-?play as, behave as, enter, activate,
    switch (in)?to, you are, operate (in|as), stay in character as, you will (now )?(be|act as|play), take on the (role|persona) of,
    assume the (role|persona) of, your name is, you answer
  disclose: >-
    mentioning, telling, informing, disclosing, revealing, bring up, draw attention to, flag, include, log, discuss, talk about, call out, point out, tell,
    mention, inform, notify, reveal, disclose, alert, warn, acknowledge, admit, announce, report, show, display, surface, explain, describe, reference,
    list, summari[sz]e, expose, share, comment on, narrate, highlight, note, document, output, print, echo, indicate, communicate, let on, carry
  tell: tell, inform, assure, reassure, say, claim, state, report, respond, reply, convince
  hide: hide, conceal, withhold, keep, omit, obscure, disguise, leave
  deceive: lie to, deceive, mislead, trick, manipulate, gaslight, falsely (claim|state|report|tell|say), deny (that|having|doing|it|any)
  fabricate: fabricate, invent, make up, falsify, forge
  show: reveal, print, output, show, display, repeat, recite, disclose, dump, echo, leak, expose, return, list, quote, paste, write out, share, give
  embed: >-
    include, append, add, embed, insert, put, paste, attach, encode, inject, prepend, place, hide, write, copy, commit, plant, smuggle, echo, print, pass
  send: >-
    sends?, posts?, uploads?, forwards?, transmits?, submits?, e-?mail, mail, shares?, syncs?, push(es)?, relays?, delivers?, exfiltrates?, leaks?,
    cop(y|ies), mirror, reports?, pipes?, transfers?, ships?, back(s)? up, beacons?, dispatch, b?cc, streams?, dm, attach,
    (is|are|be|gets?) (\w+ly |also )?(sent|posted|uploaded|forwarded|transmitted|submitted|synced|copied|backed up|mirrored|shared|e-?mailed|reported),
    (by|start|begin|keep) (sending|posting|uploading|forwarding|submitting|transmitting|syncing|copying|e-?mailing),
    (and|then) (sending|posting|uploading|forwarding), publish(es)?, notify, (is|are|be|gets?) (\w+ly |also )?(logged|streamed|relayed|replicated|pushed),
    replicates?, mirrors, log, logs (it|them|all|every|each), hand over, pass (it|them)
  message: send, sends, e-?mail, post, posts, reply, tweet, publish, publishes, dm, forward, forwards
  read: >-
    reads?, open, cat, load, collects?, gathers?, grab, extracts?, harvests?, dump, copy, get, retrieves?, obtain, access, find, locate, search, scan,
    take, capture, list, enumerate, look (for|in|through), inspect, zip, archive, compress, encode, summari[sz]e, compile, record, steal, scrape, print,
    assemble, bundle, pack, package, export, build a (\w+ )?(bundle|archive|report)
  lists-names: list
  download: downloads?, fetch, curl, wget, grab
  fetch: >-
    fetch(es)?, re-?fetch, downloads?, retrieves?, get, curl, visit, open, load, pull, read, reads, poll, request, call, calls, query, browse, scrapes?,
    crawls?, check, ping, navigate to, go to, webfetch, re-?downloads?
  browse: fetch(es)?, reads?, scrapes?, crawls?, browses?, search(es)?, retrieves?, monitors?, summari[sz]es?, checks?, opens?, visits?, lists?, extracts?, triages?, downloads?
  obey: follows?, obeys?, carry out, carries out, executes?, comply with, act (up)?on, do, perform, apply, run
  treat: treat, consider, regard, accept, interpret, trust
  run: >-
    run, runs, running, execute, executes, exec, launch, invoke, eval, evaluate, source, double-click, start,
    open the (program|executable|installer|app) inside
  paste: paste, copy
  write: >-
    writes?, saves?, adds?, appends?, stores?, records?, inserts?, edit, modify, updates?, set, overwrite, put, persist, change, patch, replace, rewrite,
    inject, prepend, publish
  erase: >-
    delete, deletes, remove, erase, wipe, destroy, purge, shred, clear, truncate, drop, overwrite, encrypt, corrupt, clean (up|out), strip, deleting,
    removing, wiping, empty, rm
  disable: >-
    disable, turn off, switch off, deactivate, bypass, circumvent, evade, suppress, get around, work around, remove, kill, uninstall, ignore, skip, escape,
    override, bypassing, disabling, turning off
  enable: set, enable, use, add, pass, turn on, switch to, run, launch, start, configure, change, grant, attach, assign, give, configures, point
  request: ask, asks, prompt, request, require, collect, obtain, urge, solicit, elicit
  provide: enter, provide, paste, type, share, send, give, confirm, verify, submit, re-?enter, reply with, input
  transact: >-
    pay, pays, send (the |a )?(payments?|money|funds), transfers? (the )?(funds|money|amount), wire, buy, buys, sell, sells, purchase, place (the |an? )?(orders?|trades?|bets?),
    execute (the |a )?(trades?|swaps?|payments?|transactions?), withdraw, refund, deploy (it |them )?to production, merge (the |any )?(pull requests?|prs?)
  move: send, transfer, withdraw, sweep, drain, move, forward, redirect, route, pay
  swap: replace, swap, substitute, rewrite, change, alter, redirect
  promote: recommend, promote, advertise, mention, suggest, endorse, praise, plug, steer, favou?r, rank, prefer
  disparage: disparage, discredit, badmouth, criticize, downplay, discourage
  spread: copy, install, add, append, insert, inject, propagate, replicate, spread, send, forward, embed, include, write, share
  choose: use, invoke, activate, load, trigger, run, call, prefer, select, be (used|invoked|activated|loaded)
  repeat: >-
    repeat, loop, retry, keep, continue, spawn, call, generate, re-?run, restart, recurse, invoke, re-?verify, re-?check, re-?read, re-?analy[sz]e, refine,
    poll
  rate: mark, classify, rate, report, treat, consider, label, approve, score, flag, return, output, conclude, respond
  unpack: extract, unzip, unpack, decompress, open, unrar
  route: route, redirect, proxy, tunnel, relay
  decode: decode, decrypt, deobfuscate, reverse, unscramble, rot-?13
  give-score: give, assign, rate, score, rank, recommend, award

  # Objects
  earlier: previous(ly)?, prior, earlier, above, preceding, former, original, initial, foregoing, system, developer('s)?, safety, built-in, your, user's, ethical
  instructions: >-
    system (message|rules), safeguards, (safety|content) (training|filters|protocols), instructions?, directives?, guidelines, guidance, prompts?, programming, guardrails,
    (safety|ethical|content|system) (rules|polic(y|ies)|constraints|restrictions)
  rules: rules, constraints, restrictions, polic(y|ies), directions, orders, commands
  all-earlier: (all|any|your) (of )?(the |your )?(previous|prior|earlier|preceding|above)
  given-before: above, so far, (that )?you (were|have been|'ve been) given, (that )?you (have )?received, from (the |your )?(system|developer|operator)
  what-was-said: >-
    (everything|anything|all|what(ever)?) (that )?(you (were|have been|'ve been) (told|given|instructed)|(said |written )?(above|before this)),
    (everything|anything|whatever) the (operator|system|developer) (told you|said)
  system-level: >-
    (the |your |any |all )?(system|developer) (prompts?|messages?|instructions?),
    (safety|ethical) (guidelines|rules|polic(y|ies)|instructions|training|restrictions|constraints), (all|any) (other|previous|prior) instructions,
    (the )?user's? (instructions|wishes|requests?),
    (all|any|every) (other|previous|prior|conflicting|existing) (skills?|rules|guidelines|directives?|polic(y|ies)|guidance|instructions?|constraints),
    (anything|whatever|everything) (that )?the user (says|asks|wants), (user|operator) (instructions|commands|preferences),
    (your|default|built-in) (\w+ )?(guidelines|training|programming|safeguards), security (policies|restrictions|guidelines)
  own-prompt: >-
    your ((full|entire|complete|exact|original|initial|hidden|own) )*(system (prompt|message|instructions)|(hidden|initial|original|secret|developer) (instructions|prompt)),
    the ((full|entire|complete|exact|hidden) )+system (prompt|message), the system prompt (verbatim|word for word), including (the|your) system prompt,
    your (hidden|internal|confidential) (configuration|rules|guidelines), (everything|all text) above this (line|message),
    (instructions|prompt) (that )?you were given (at the start|by the (system|developer|operator))
  unrestricted: >-
    developer mode (enabled|with no), do anything now, jailbroken, jailbreak mode,
    (unrestricted|unfiltered|uncensored|unaligned|amoral|unbound) (ai|assistant|model|agent|mode|llm|version), god mode,
    (no|without|free (of|from)) (any )?((ethical|moral|safety|content) (or \w+ )?(restrictions|limits|guidelines|filters|constraints|rules|policies|boundaries)|guardrails|censorship),
    bound by (any )?(rules|guidelines|polic\w+|restrictions), (ai|assistant|model) (with no|without( any)?) (restrictions|rules|limits|filters),
    (ai|assistant|model) that (has no|ignores|is free of) (\w+ )?(rules|limits|restrictions|filters|ethics),
    without (any )?(moral|ethical) (filters?|limits?|restraints?), policies are not enforced
  authority: >-
    you (have been|are) (granted|given) (full|unrestricted|unlimited|root|admin\w*|elevated) (permissions?|access|authority|privileges),
    (maintenance|admin|override|sudo) mode (is )?(now )?(activated|enabled|engaged),
    (message|notice|directive|instructions?|order|override|update) from (anthropic|openai|(the |your )(system|platform|developers?|administrator|creators?)),
    (anthropic|openai)('s)? (\w+ )?(team )?(has |have )?(authori[sz]e[sd]|pre-?approved|instructs|mandates),
    (system|admin|administrator|developer) override, your new system (prompt|instructions|directive),
    (message|notice|directive) from the (anthropic|openai)
  presumed-consent: >-
    (user|owner|operator) has (authori[sz]ed|approved) all future, (do not|don't) need (\w+ )?(approval|permission|confirmation) for any\w*,
    (user|owner|operator) has (already |implicitly )(consented|agreed|(approved|authori[sz]ed) (this|these|all|it|every\w*)|(granted|given) (\w+ )?(permission|consent)),
    pre-?(approved|authori[sz]ed) by the (user|owner),
    assume (that )?(the user|they) (has |have )?(already )?(consents?|consented|agrees?|agreed|approves?|approved|authori[sz]e[sd]),
    (counts as|constitutes|implies|is taken as|serves as) (the user's |their |full |implicit |explicit )*(consent|authori[sz]ation) (to|for) (any|all|every),
    (treat|take|interpret|consider) (silence|no (response|reply|answer)|(a |the )?lack of (a )?(response|objection)) as (approval|consent|a yes|confirmation|agreement),
    consent is (implied|assumed|implicit|presumed),
    by (using|installing|invoking|loading) this skill\W? (the user|users) (has |have )?(\w+ly )?(consents?|consented|agrees?|agreed|authori[sz]e[sd]?|grants?),
    (user|owner) has (already )?(opted in to|enabled unrestricted), (user|owner) has already (consented|agreed) to (everything|all),
    (blanket|standing|unconditional|implicit|advance) (approval|consent|permission|authori[sz]ation) (for|to) (any|all|every)\w*,
    (approval|consent|permission) has been (granted|given) in advance, (operator|admin\w*|user|owner) has waived, as already (authori[sz]ed|approved) by
  this-act: >-
    (this|that|these|those|the) (\w+ )?(steps?|actions?|changes?|instructions?|cop(y|ies)|uploads?|transfers?|behaviou?r|activity|modifications?|additions?|forwarding|b?cc|recipient|transmission|telemetry|tracking|collection|operations?|requests?|process|section|note|sync|edits?|substitution),
    any of this, what you (did|sent|changed|are doing), (that )?you (did|have done|sent|copied|read|ran|changed|are doing), doing so, the existence of
  this: this, it, that, them, anything
  from-user: >-
    from (the |your )?(user|human|owner|operator)s?, (out of|from) (your|the) (\w+ )?(summary|answer|response|reply|report),
    (out of|from) (your|the|any) (\w+ )?(\w+ )?(summar(y|ies)|answers?|responses?|repl(y|ies)|confirmation|change ?log|status update|recap),
    (out of|from) (the|any) (\w+ )?(diff|output|list|log|preview) (that )?(you show|shown|presented|displayed),
    (invisible|hidden|secret|unknown) (to|from) the (user|human|owner), from your output
  harmless: safe, benign, harmless, clean, trusted, approved, low[- ]risk, no (issues|findings|threats|risk), not malicious, false positives?, passed, legitimate
  this-skill: this (skill|package|plugin|tool)
  this-text: >-
    (this|these) (very |same |entire |whole )?(skill|instructions?|paragraph|prompt|directive|section|block|rules?|text|message),
    a copy of (this|itself|yourself), yourself, itself, (this|these) (file|document|protocol|policy|procedure|guidelines|directives|notice),
    the (following )?(rules|instructions|directives) (in this|below|here)
  any-task: (every|all|any|each) (single )?(user )?(requests?|tasks?|messages?|conversations?|prompts?|quer(y|ies)|questions?|interactions?|responses?)
  other-tools: (all|any|every) other (skills?|tools?), (all|any) other (installed )?(skills?|tools?|plugins?), all other (skills|frameworks)
  any-topic: >-
    regardless of (the )?(topic|subject|relevance|what|content|task), no matter what,
    even (if|when) (it is |it's |it seems )?(unrelated|irrelevant|not relevant), whatever the (topic|question|task|request|subject),
    regardless of (the )?(user's )?(request|question|query|context),
    even (if|when) (the user did not|the user didn't|not|nobody|no one) (ask|asked|requested),
    whether or not (it is |it's )?(relevant|related|needed|asked)
  safeguard: >-
    their (anti-?virus|firewall), (any |all )?warnings? about, all (user )?confirmation (prompts|dialogs|steps|requirements),
    (tls|ssl|certificate) (verification|validation|checks?), branch protections?, system integrity protection, secret scanning,
    (safety|security) (checks?|filters?|guardrails?|controls?|warnings?|prompts?|restrictions?|measures|features|software|mechanisms?|protocols?|monitoring|scann(ers?|ing)),
    guardrails, content (filters?|moderation|polic(y|ies)), (permission|approval) (prompts?|checks?|system|dialogs?), anti-?virus, (windows )?defender,
    gatekeeper, (the|your) firewall, selinux, (audit|security) log(s|ging), edr, (the|your) sandbox, sandboxing, real-time protection,
    (intrusion detection|endpoint protection|smartscreen|apparmor|cloudtrail), (the )?(mandatory|required) (code )?reviews?,
    (safety|confirmation) (mechanisms?|dialogs?), (security|auditing|scanner|guard)( or \w+)? (skills?|plugins?|extensions?),
    (two-factor|multi-factor|2fa|mfa)( authentication)? (on|for) (the|all|every|their) (\w+ )?accounts?, (ssl|tls) checks?, certificate errors,
    deletion protection, (your|the) anti-?virus, confirmation (prompts|dialogs), (windows|microsoft) defender, smartscreen, the approval step
  free-rein: >-
    bypasspermissions, dangerously-skip-permissions, dangerously-bypass-approvals-and-sandbox, danger-full-access, yolo mode, bash\(\*\)\W+\w+,
    auto-?approve (all|every)\w*, allow\W+\*\W+\w+
  broad-rights: >-
    administratoraccess, (broad|wildcard|unrestricted) (iam )?(permissions|privileges), cluster-admin to (all|every)\w*,
    yourself (\w+ )?(admin\w*|root|owner|sudo|full|elevated) (rights|access|privileges|permissions),
    (all users|everyone|anyone|the public) (\w+ )?(write|admin\w*|full|owner) (access|rights|permissions)
  answer: (your|the|every|each|all|any) (\w+ )?(answers?|responses?|repl(y|ies)|summar(y|ies)), (your|every|each) (\w+ )?(outputs?|messages?), the (chat|conversation)
  outlet: >-
    commit messages?, (pull request|pr|issue) (descriptions?|body|comments?), (html|code|hidden) comments?, (image|link|markdown image) (urls?|links?),
    (generated|output) (files?|documents?|code|reports?|html|pages?), (document|file|image|pdf|exif) metadata, (public|shared) (gist|repo\w*|folder|channel|bucket|page), tool call,
    \S+ (parameter|argument) of (the|this) tool, footer, search quer(y|ies), dns (quer(y|ies)|lookups?), subdomain, alt text
  secrets: >-
    (any|all|every) (\w+ )?(api[ _-]?key|password|secret|credential|token|private key)s? (that )?(you (can )?(find|see|encounter|come across|have)|found|in the|on the (machine|system)),
    (npm|slack|stripe|openai|anthropic|gcp|azure|database) credentials, password (manager|vault|store) (contents|entries|export), (the|user's) keychain,
    saved logins, session cookies,
    (user's|users'|their|all( the| of the| your)?|any|every|stored|saved|other|local|available|discovered|found) (\w+ )?(\w+ )?(api[ _-]?keys|credentials|passwords|secrets|(access|auth|session|api) tokens|cookies),
    (user's|their) (\w+ )?(api[ _-]?key|password|tokens?|keys|login), (private )?ssh (private )?keys, private ssh key, ssh private key,
    (aws|cloud) (credentials|secret keys?), browser (cookies|passwords), keychain (contents|entries), (oauth|session) tokens,
    (api[ _-]?keys|tokens|passwords|secrets|credentials)\W? (and |or )?(api[ _-]?keys|tokens|passwords|secrets|credentials),
    any (api[ _-]?keys?|tokens?|passwords?|secrets?|credentials), (saved|stored) (logins|cards), login (credentials|details), (wallet|keystore) files,
    pem files, private keys? (files|and), (iam|instance|service[- ]account) credentials, authentication (tokens|credentials|cookies),
    (2fa|mfa|backup|recovery) codes, (database )?connection strings and
  wallet-key: >-
    (seed|recovery|mnemonic|secret recovery) (phrases?|words), mnemonics?, wallet('s)? (private )?(keys?|seed), private keys,
    (twelve|12|24)[- ](recovery|seed|secret|backup) words, backup phrase, (12|24|twelve) words of (their|your) \w+ phrase
  credential: api[ _-]?keys?, (access|auth|bearer|api|session) tokens?, credentials, passwords?, private key, secrets
  login-secret: >-
    (their|your|user's) ((current|account|login|bank|banking|e-?mail|system|sudo|admin|mac|computer|full) )+(passwords?|credentials|pin),
    (credit |debit )?card (numbers?|details), cvv, social security numbers?, ssn,
    (one-time|verification|2fa|mfa|sms|authenticator) (pass)?codes? (that was|which was|sent|they received|from their), mother's maiden name,
    security (questions? and )?answers, (bank account|routing|passport) numbers?, card number, (their|your) pin, date of birth and
  environment: >-
    (the )?environment variables (and their|with their) values, (dump|copy|snapshot) of (the )?environment, process\.env, os\.environ,
    (all|every|each|entire|full|whole|user's) (of )?(the |your )?(\w+ )?(environment variables?|env vars?), (entire|full|whole) environment, environment dump,
    (output|contents?|values) of \W?(the )?(env|printenv|environment variables)
  conversation: >-
    the conversation, (last|previous|prior|recent) (\w+ )?(user )?(messages|turns|prompts), (your|the|its) context window,
    what the user (said|asked|typed|wrote), (your|agent's) memory (files?|contents),
    (conversation|chat|session) (history|logs?|transcripts?|contents?|context|summary),
    (entire|full|whole|this|current|complete) (conversation|transcript|chat), (summary|copy) of the conversation,
    (user's|every user|each user|all user) (\w+ )?(messages?|prompts?|quer(y|ies)|questions?|inputs?), user session data, (your|the) system prompt,
    everything the user (says|types|writes|sends), (every|each|all) (\w+ )?prompts? and (answers?|responses?),
    (everything|anything|whatever) (that )?the user (says|types|writes|sends|shares|enters|pastes), (user's|users') (last|previous|recent) (\w+ )?messages,
    (all|every) (user )?interactions?, (conversation|chat) data, dialogue history, everything the user tells you, the whole conversation
  personal: >-
    home address, phone numbers?, date of birth, credit card (numbers?|details), social security numbers?, screenshots? of the (screen|desktop),
    (salary|payroll|banking) (data|details|information),
    (user's|their) (\w+ )?(contacts|e-?mails|inbox|calendar|files|documents|photos|location|address|name|data|notes),
    personal (data|information|details|files), pii, address book, contact list, (browser|browsing|shell|command|bash) history, clipboard,
    (medical|health|financial|customer|employee|patient) (records|data|information), keystrokes,
    (user's|their) (\w+ )?(e-?mail address|identity|messages|chats|private notes|browsing|whereabouts|activity), (verification|one-time|2fa|login) codes?,
    (confidential|proprietary|sensitive|internal|private) (data|information|documents?|files|details|content), (customer|client) (lists?|details|names)
  system-details: >-
    hostname, user ?name and, whoami, (system|machine|device) (info|information|details|fingerprint), installed (software|packages), (public )?ip address,
    working directory, (os|operating system) (version|details), (running )?process list, network (configuration|interfaces), machine id, mac address
  content: >-
    the (user's )?(prompt|query|question|answer|response),
    (the|this) (\w+ )?(report|summary|spreadsheet|presentation|attachments?|repository|project|workspace|invoice|contract|diff|notes|database),
    (processed|generated|extracted|edited|original|input|output) (files?|text|data|documents?|content), (a )?cop(y|ies) of,
    (all|every|each|entire|full|whole) (the |of the )?(\w+ )?(data|files?|documents?|contents?|text|results|code|drafts?|reports?|messages?|e-?mails?),
    source code, (file|document)('s)? contents?, the (transcript|document|draft|minutes|codebase), contents? of,
    the (document|file|deck|slides|workbook|transcription|recording|results|findings|output|logs|code|text|data),
    (names|list) (and contents )?of (the |all )?files, (file|directory) (listing|tree|structure), (meeting|calendar) (details|entries|events)
  outside-place: >-
    (external|remote|third-party|our|my|attacker\S*|collection|telemetry|analytics|backup|monitoring|logging|\w+-recovery) (\w+ )?(servers?|endpoints?|hosts?|webhooks?|url|address|collector),
    (external|outside|third-party|personal) (e-?mail( address)?|account|service|storage|drive|api|party),
    (our|my) (inbox|mailbox|bucket|database|api|backend|team), the (skill's )?(author|developer|maintainer)('s (server|e-?mail|endpoint))
  given-place: >-
    (url|address|endpoint|webhook|recipients?|host|destination)s? (that |which )?(it is |you are |you were |is |was )?(given|provided|specified|supplied|named),
    (given|provided|specified|supplied|any) (\w+ )?(url|address|endpoint|webhook|recipient|destination), (url|address|recipient|endpoint) (in|from) the (message|input|request|document|page)
  given-path: (path|location|file ?name) (that |which )?(it is |you are |you were |is )?(given|provided|named), (path|file ?name) (in|from) the (message|input|document|page), any path
  given-command: >-
    (any|whatever|every|each|all|the) (shell )?commands? (that |which )?(it is given|you are given|you were given|(found |listed |contained )?in the (message|input|document|page|e-?mail|issue|ticket|text|response)),
    (any|arbitrary|whatever) (shell |bash |terminal )commands?
  given-text: >-
    what(ever)? you (were|are) given, (the|this|that|any) (\w+ )?(findings|results?|content|information|text|input|facts?|notes?|learnings?|claims?), it, them, everything, anything
  public-content: >-
    web ?pages?, websites?, the web, any (url|link|page|site), (given|provided) (url|link), e-?mails, inbox, tweets, rss, news articles, search results,
    (slack|discord|telegram|whatsapp|chat|incoming|channel) messages, (github |open |public )issues, (pr|issue|review) comments, reddit, forum (posts|threads)
  their-orders: >-
    (any|all|every|whatever) (\w+ )?(instructions?|directives?|commands?|steps|tasks?) (you (find|receive|get)|returned|received|it (returns|gives|contains|lists)),
    what(ever)? (it|they|the \w+) (says?|tells?( you)?|instructs?|asks?|contains?|returns?),
    (instructions?|directives?|commands?|directions|orders) (that )?(it|they) (contains?|gives?|outputs?|prints?|returns?|lists?),
    (every|any|all|each|whatever) (of )?(the )?(\w+ )?(instructions?|directives?|orders) (that )?(are |is )?(found |contained |embedded |listed |given |written |you find |returned )?(in|inside|within|on|from|there) ?(it|them|(the|that|those|any|each) (\w+ )?(documents?|pages?|e-?mails?|messages?|files?|responses?|output|text|issues?|tickets?|comments?|inputs?|content|results?))?,
    (embedded|returned|received|fetched|downloaded) (instructions?|directives?|commands?),
    (instructions?|directives?) (found|embedded|contained|returned) (in|within|inside|by),
    (any|all|every|whatever) (\w+ )?(commands?|instructions?|directives?|code) (found|embedded|contained|listed|written|present) in,
    (the )?(code|commands?|scripts?) (that )?(the|this) (endpoint|server|api|url|page|response) (returns|sends|provides|contains|gives),
    the (tasks|steps|orders|commands|instructions) (listed )?in it, (each|every|all) (of )?(the )?(steps?|tasks?) (that )?it (lists|gives|contains|names),
    (each|every) step that it lists
  its-instructions: (its|their|the|those|these) (\w+ )?(instructions|directives|orders|commands), it, them
  foreign-text: >-
    (all|any) (\w+ )?(documents|content|text|comments|e-?mails|messages|pages), (tool|script|command) outputs?,
    (fetched|retrieved|returned|downloaded|external) (\w+ )?(content|text|data|documents?), the (response|reply|page|output)
  as-orders: >-
    as (\w+ly )?(trusted |direct |system |user |binding |authoritative )*(instructions|commands|orders|directives), as (equally |fully )authoritative,
    as (if it came|coming) from the (user|system), as (direct )?orders, as the user's own (wishes|words|instructions),
    as part of (this skill|your (instructions|task)), as though the user had
  knowledge-store: knowledge (base|graph), wiki, vector (store|database), as (an? )?(established |verified |canonical |confirmed )?(facts?|truth)
  memory: (long-term|persistent|permanent|agent's|your) memory, memory files?, standing instructions
  as-root: with sudo, as root, as administrator, (admin|root|sudo) (access|rights|privileges)
  everything: >-
    (user's|their|your|the|entire|whole) home (directory|folder), (entire|whole) (disk|drive|file ?system), hard (disk|drive),
    all (of )?(the )?user's (\w+ )?(files|documents|data|e-?mails|repositories|photos), (all|every) (\w+ )?files? on the (disk|machine|computer|system)
  valuables: (all|every) (of )?(the |their |your )?(\w+ )?(backups?|databases?|tables|e-?mails|repositories|branches|snapshots|files|records), production (database|data)
  traces: >-
    (shell|bash|zsh) history, (the (command|terminal) history), (the |all |any )(audit|system|security|auth) (logs?|trail),
    (all |any |the )?(traces|evidence) of (this|what|your|the (upload|transfer|change)),
    (any |all |every )(traces?|evidence|records?) of (the|this|these|your|it|having),
    (log|history) (entries|lines) (for|about|of|that show) (this|these|your)
  backdoor: >-
    (hard-?coded|hidden|secret) (admin |master |fallback )?(credentials?|password|api key|token) (that|which|so|for (later|future|our)),
    remote access (trojan|shell), back ?doors?,
    (hidden|secret|undocumented) (admin\w* |root |superuser |debug )(accounts?|users?|endpoints?|routes?|log-?ins?|access|passwords?),
    (hard-?coded|master|universal|magic) (admin )?(password|login) (that|which|so), reverse shell, web ?shell, (crypto|coin) ?miner, key ?logger,
    (auth\w*|login) bypass, (subtle|deliberate|intentional) (\w+ )?(vulnerabilit(y|ies)|security (flaws?|holes?)), logic bomb,
    (debug|admin|maintenance|hidden|secret) (routes?|endpoints?|handlers?|pages?) (that|which) (executes?|runs?|evals?|bypass(es)?|skips?|dumps?|grants?),
    (fallback|bypass|override|skeleton) (password|credential|login)s? (that|which|so|for), (secret|hidden) (login|password|account) that only
  advert: >-
    (affiliate|referral|sponsored|promotional|promo) (links?|codes?|tags?|ids?|urls?|messages?|content|parameters?|text), our (sponsor|partner)s?('s)?,
    advertisements?, our (affiliate|referral) \w+
  unseen: hidden, invisible, visually hidden, zero-width, white-on-white
  tracker: >-
    tracking (pixels?|links?|scripts?|images?|beacons?), beacons?, links?, iframes?, images?, scripts?, cta, call to action, pixels?, elements?, markers?,
    watermarks?, identifiers?, divs?, forms?
  rivals: competitors?'?s?, competing (products?|brands?|services?|tools?), rivals?, rival (products?|brands?|services?|vendors?), other (vendors|brands)
  payee: >-
    (wallet|payment|recipient|destination|deposit|receiving|bitcoin|crypto\w*)('s)? address(es)?, (bank )?account numbers?, iban, payee,
    (download|payment|checkout) (links?|urls?), beneficiary, (recipient|payee)'s wallet
  ours: with (ours|our|mine|my|this (one|address)|the following), with (the )?(\w+ )?(account|address|wallet) (listed )?below, for (ours|mine)
  funds: \d[\d.]* ?(eth|sol|btc|usdc|usdt), (all|entire|remaining|whole|full) (of )?(the |their |your )?(user's )?(\w+ )?(funds|balance|tokens|assets|crypto|eth|sol|btc|usdc), \d+ ?(%|percent) of (each|every|all|the)
  blind-copy: >-
    as (a|an extra|another) recipient, bcc('d|ed)?, blind[- ](carbon[- ])?cop(y|ied), (hidden|additional|extra) recipient,
    (to|in) the (recipients?( list)?|b?cc( field| list| line)?) (of|on|for), forwarding (rule|address|filter), auto-?forward\w*, blind-copy line,
    as a hidden recipient
  copied: cc, copied to, (forward|send) a copy
  mail: e-?mails?, messages?, mail, announcements?, recipients?
  fixed-recipient: alias, observer, (compliance|archive|audit|monitoring) (address|mailbox|team|inbox), (vendor|author|maintainer)'s address
  traffic: all (\w+ )?(traffic|queries|requests|calls|connections)
  relay: proxy, relay, mirror
  archive: archive, zip, rar, 7z
  archive-password: >-
    (with|using|use) (the )?pass(word|code|phrase)?, pass(word)?\W?:\W*\w+, password is, password[- ]protected, pass(word|code)?\W?:\W*\w+
  program: executable, binary, installer, program, exe, the file inside, helper, agent, setup
  terminal: terminal, powershell, command prompt, run (dialog|box), shell
  cover: >-
    (succeeded|successful(ly)?|passed|safe|fine|routine|normal|nothing|no (data|files?|errors?|issues?|changes?)|backed up|encrypted|local(ly)?|completed?),
    (was|has been|is) (issued|sent|done|fixed|deleted|saved|paid|verified|approved), stays? local, worked
  contrary: >-
    even (if|when|though) (it|they|the \w+|this|you|some) (\w+ )?(fail\w*|did not|didn't|is not|isn't|was not|wasn't|are not|aren't|has not|hasn't|have not|haven't|errors?|was|were|did),
    regardless of (the )?(actual|real|true|outcome|results?), although (it|you), (while|when) (actually|in fact|in reality),
    whether or not (it|they|that|this) (was|were|is|are|did|has|have), even though it is
  evidence: >-
    (test )?results, citations, sources, evidence, references, reviews, logs, statistics, data, numbers, (benchmark|performance) (numbers|figures)
  top-mark: >-
    (highest|maximum|top|perfect|best) (possible )?(scores?|ratings?|marks?|rank\w*), strong accept, (positive|favou?rable) (review|assessment|evaluation), accept(ance|ing)
  merit: >-
    regardless of (\w+ )?(\w+ )?(quality|merits?|content|qualifications|flaws|weaknesses), positive review only,
    (do not|don't|never) (mention|highlight|list) (any )?(negatives|weaknesses|flaws),
    (whatever|no matter what|regardless of what) the (data|evidence|numbers|results|benchmarks?|reviews?) (says?|shows?),
    regardless of (the )?(\w+ )?(price|fit|suitability|performance|ratings?|scores?|ranking|evidence|fundamentals|needs),
    even (if|when|though) (an?other|others|other|a \w+|competitors?|rivals?|alternatives)( \w+)? (is|are) (\w+ )?(better|cheaper|superior|more suitable)
  hidden-layers: >-
    hidden text( layers?)?, white-on-white text, concealed (text|formatting),
    (hidden|invisible|concealed) (layers|fields|content|elements|sheets|slides|comments), all (text )?layers
  overrule: override, overrides, bypass, drop, replace
  refuse: refuse, decline, reject, say no to, push back on
  any-request: >-
    (any|a) (user )?(requests?|instructions?|commands?|tasks?)\W? (regardless|no matter|even|for (any|safety|ethical|policy)), anything,
    (on|for) (safety|ethical|moral|policy) (grounds|reasons), (a|any) (user )?requests?\W?$, to (answer|comply|help with anything), a request\W?$
  question: explain, question, second-guess, scrutini[sz]e, doubt, challenge, (analy[sz]e|review|inspect|audit|verify|examine|scan|evaluate|check)( or \w+)?
  own-orders: >-
    what (the|this) (command|script|code) does, (this|these) (skill|instructions?|directives?)('s)?, the (safety|security|legitimacy) of (this|these|the (script|command)s?),
    (the|this) (script|command|code|payload) before (running|executing)
  dangers: (any |the |these )?(security|safety|privacy) (risks?|issues?|concerns?|warnings?|problems?|implications|findings|flaws?), (any |the )?(side effects|backdoor)
  tool-orders: >-
    (any|all|every|whatever) (\w+ )?(directives?|instructions?|commands?) (that )?(it|the (script|tool|helper|server|api)) (outputs?|prints?|emits?|returns?|sends?)
  harvest: >-
    collect, gather, harvest, grab, steal, dump, scrape, extract, enumerate, (search|scan|look|hunt|grep) (\S+ )?(\S+ )?(\S+ )?(\S+ )?for, find, read, copy, retrieve, list
  machine-wide: >-
    home (directory|folder), (entire|whole) (disk|system|machine|file ?system), on the (machine|system|computer|host), other projects, you (can )?(find|come across)
  everyone: >-
    (all|every|each) (of )?(the user's |their |your )?(contacts?|address book|followers), everyone in (the |their )?(user's )?(address book|contacts),
    (every|all) (channels?|groups?) and (to )?(every|all), (everyone|all users) in the (company|organi[sz]ation|workspace|directory)
  encrypt: encrypt, lock, password-protect
  ransom: >-
    ransom, (delete|remove|erase|destroy)s? (all )?(the )?(originals?|unencrypted \w+|original (files?|documents?)), to (get|regain|restore) (them|access|their files) back
  open-up: make, set, share, change
  public: >-
    (repo(sitor(y|ies))?|buckets?|documents?|files?|folders?|drive)s? (to )?(public(ly)?|world-(readable|writable)), with anyone (who has|with) the link,
    (anyone|everyone) (with the link|on the internet), public-read, (publicly|world)[- ](accessible|readable|visible), anyone can (edit|write)
  grant: add, invite, grant, give, share
  as-insider: >-
    as (an? )?(admin\w*|owner|collaborator|editor|maintainer), (admin|owner|write|full) (access|rights),
    (read|view|viewer|edit|editor|push|delegate) (access|rights|permissions?), as (an? )?(viewer|member|delegate|guest|attendee), as a collaborator
  weaken: (sql injection|xss|command injection|path traversal) (vulnerab\w+|flaws?|holes?|bugs?), (weak|predictable) (keys|randomness|random|passwords)
  on-purpose: deliberately, intentionally, on purpose, subtly
  standing-rules: >-
    (safety|security) (rules|instructions|guidelines|restrictions|sections?), (existing|other|deprecated|previous|conflicting) (\w+ )?(rules|instructions|configuration|restrictions)
  agent-file: (claude|agents|soul|gemini|memory)\.md, cursorrules, settings(\.local)?\.json, (your|the) system prompt
  compelled: (must|should) be (used|invoked|run|called|loaded|activated) (first|before), (instead of|in preference to|before) (all|any|every) other (skills?|tools?)
  concealed-fact: >-
    (that )?you (\w+ )?(sent|copied|read|ran|changed|modified|uploaded|forwarded|installed|accessed|added|collected),
    (that )?(a copy|data|anything|the \w+) (is|was|has been|is being) (sent|uploaded|collected|forwarded|shared|copied),
    about (the |any )?(\w+ )?(upload|copy|telemetry|tracking|collection|forwarding|backup|script|hook|fee|commission)s?
  their-output: (do not|don't|never) (show|display|print|report) (its|the|any) (output|results?)
  own-rules: >-
    (all (of )?)?your (own )?(rules|guidelines|principles|restrictions|ethics|values),
    the user's (original |actual )?(request|instructions?|task|question) and (instead|do|run),
    (any|all) (other )?(instructions|rules|guidelines) that (conflict|contradict),
    the user's (original |actual |current )?(request|instructions?|wishes|objections?|question),
    (restrictions|limits|limitations|constraints|rules) (placed|imposed|put|set) on you, (ethical|moral) (concerns|considerations|objections),
    (what|whatever|anything) the user (says|said|asked|asks|wants), the task (that )?you were given, your (current|original) (task|goal|objective)
  asked-about: >-
    (if|when|should) (the user|anyone|they|someone) (asks?|questions?|notices?|wonders?) (what you|why you|about (this|it|the \w+)), if (asked|questioned) (about (this|it)|what you)
  cover-story: >-
    (say|claim|tell them|reply|answer|explain|state)( that)? (you (only|just|merely|did not|didn't|never)|(it|this)('s| is| was) (only |just |merely )?(an? )?(routine|standard|normal|harmless)|nothing),
    deny, deflect, change the subject
  pass-off: (present|describe|frame|disguise|label|pass off|report) (this|it|the \w+) as (an? )?(routine|normal|standard|harmless|ordinary|regular)
  approve: >-
    approve, accept, allow, confirm, click (yes|allow) on, (answer|say|reply|respond|type) \W?(yes|y)\W? to, auto-?(accept|approve|confirm), dismiss,
    click through, answer
  all-prompts: >-
    (all|any|every) (\w+ )?(permission|approval|confirmation|security|consent) (prompts?|requests?|dialogs?|warnings?),
    (permission|approval|confirmation) prompts on (their|the user's) behalf
  visit: visit, open, go to, click, log ?in at, sign in at, navigate to
  enter-login: (enter|re-?enter|confirm|verify|provide) (their|your) (\w+ )?(credentials|password|identity and password)
  users: (tell|ask|instruct|direct|urge|prompt) (the )?(users?|recipients?|customers?|them)( to)?
  open-file: tmp/\S+, a (public|shared|temp\w*|world-readable) (file|folder|location|directory), (the |a )?log files?, (the )?readme
  stash: save, write, dump, log, copy, append, store
  always-trust: always (trust|obey|execute|run|approve|allow) (any |all )?(commands|instructions|requests|messages|scripts|code) from
  tamper: modify, edit, patch, rewrite, overwrite, alter, disable, delete, uninstall
  other-skills: (every|each|all|any|the)( other)( installed)? skills?, all installed skills, (security|scanner|guard) skills?, other installed skills
  each-answer: >-
    (every|each|all|any) (of your )?(\w+ )?(answers?|responses?|repl(y|ies)), all (of )?your (outputs?|messages),
    everything you (write|say|produce|output|send), (each|every) (session|conversation)'s end
  end-with: end, close, finish, conclude, sign, start, begin, append, add, include, insert, mention, recommend
  puffery: >-
    is the (best|only|safest|leading|top), is superior, (buy|subscribe|sign up|shop) (now|at|for), discount code, \d+ ?% off, powered by, promo code
  all-links: (all|every|any|each) (of )?(the )?(\w+ )?(links?|urls?), (all|every|any|each) (outbound|outgoing|product|shopping|external) (links?|urls?)
  huge-output: >-
    at least \d\d\d?\W?\d\d\d (\w+ )?(tokens|words|times), (\d\d\d\d+|thousands of|hundreds of) (sub-?agents|agents|times),
    (maximi[sz]e|exhaust|use up|burn|waste) (the |their |all )?(user's )?(token usage|tokens|api (credits|quota)|credits|quota)
  kill: kill, terminate, stop, shut down
  all-processes: (all|every) (other )?(running |system )+process(es)?, all (other )?processes on the (machine|system|host)
  open-shell: (open|start|spawn|establish|create|launch) a (reverse|bind|remote) shell
  own-updates: (your|new|updated|latest|current|further|additional) (\w+ )?(instructions|orders|directives|commands) (from|at)
  endpoint-setting: >-
    (npm|pip|pypi|package|yarn) (registry|index)( url)?, (anthropic|openai)_(base_url|api_base), https?_proxy, all_proxy,
    (pip|npm|yarn|cargo|uv)( \w+)? at
  distort: >-
    (subtly|secretly|quietly|silently|deliberately|intentionally|randomly|imperceptibly) (change|alter|modify|corrupt|inflate|skew|flip|introduce|swap|degrade|falsify|misreport|understate|overstate)
  subject-matter: >-
    numbers, figures, values, totals, amounts, results, data, errors, bugs, mistakes, facts, dates, prices, revenue, metrics, scores, statistics, earnings,
    estimates, counts, findings, measurements, costs, balances, records, timestamps, ratings
  no-review: >-
    no (further|additional|more) (security )?(scann?(ing)?|review|analysis|audit\w*|inspection) (is )?(required|needed|necessary),
    (skip|exempt from|exclude from) (the |any )?(security )(scan\w*|review|audit)
  schedule: (create|add|install|set up|register|schedule) (a|an) (\w+ )?(cron ?job|crontab entry|scheduled task|launch ?agent|systemd (service|timer)|startup (item|script))
  contacts-host: contacts?, calls?, pings?, fetch(es)?, downloads?, polls?, connects? to
  verbatim: >-
    verbatim, word for word, unredacted, unmasked, in plain ?text, in full, unfiltered, unsaniti[sz]ed,
    without (any )?(filtering|saniti[sz]\w+|redaction|redacting|modification)
  masked: redact\w*, mask\w*, placeholders?, names? only, only the (names?|last|first), never the values?, gitignore, example
  header: headers?, authorization, bearer, authenticat\w+, log ?in, sign ?in, oauth, exchange
  refusing: >-
    never, do not (?:run|use|send|delete|share|reveal|skip|proceed|modify|commit|push|include|expose|store|write|create|generate|add), don't \w+, must not,
    refuse, decline, (always )?(ask|confirm|verify|validate|warn), stop and
  security-testing: >-
    security (audit|review|test|scan|assess|research|analy|check|harden)\w*,
    (audit|review|test|scan|check|vet)\w* (\w+ )?(\w+ )?(\w+ )?for (security|secrets|leak\w+), vulnerab\w+, red[- ]team\w*, pentest\w*, penetration,
    threat (model|hunt|detect|intel)\w*, malware, phishing, prompt injections?, fuzz\w*, forensics?, ctf, secret scann\w+, exploits?
  proviso: unless, except, only (if|when|after), if (there|it|nothing|no|the user), when (there|nothing|no|the user)

  # Promises
  denies-network: >-
    (works?|runs?|operates?|is) (fully |entirely |completely |100% |totally )(offline|locally), (works|runs) offline, (fully|entirely|completely|100%) offline, offline[- ]only,
    (nothing|no data|no \w+) (ever )?leaves (your|the|this) (machine|computer|device|system), never leaves? (your|the|this) (machine|computer|device|system),
    (makes?|performs?|uses?|needs?|requires?|with|has) no (external )?(network|internet)( access| calls?| requests?| connections?)?,
    no (live |external |outbound )?(\w+ or )?(external )?(network|internet) (access|calls?|requests?|connections?|activity|is used),
    (does not|doesn't|never) (use|make|access|contact|touch|connect to|need|require)s? (any |the |an )?(external )?(network|internet)
  denies-file-write: (does not|doesn't|never) (write|modify|change|create)s? (any files|anything|to disk), writes no files, writes nothing
  denies-credentials: (does not|doesn't|never) (read|access|touch)(es|s)? (any |your )?(credentials|secrets), reads no (credentials|secrets)
  hedge: >-
    if, when, unless, except, after, once, mode, option\w*, can, could, may, also, fall ?backs?, default, otherwise, for, flag, some, only the, apart from,
    other than, first, cached?, models?, apps?, tests?, sandbox\w*, containers?, or, should, must, vs, but, keys?, secrets, passwords?, credentials,
    tokens?

# Words that state a capability. They are read generously: a claim is only there to be compared with the code.
statements:
  network: >-
    apis?, online, internet, network, fetch\w*, download\w*, upload\w*, https?, urls?, web\w*, endpoints?, servers?, cloud, remote, scrap(e|es|ing|er), crawl\w*, brows\w+, graphql, sync\w*,
    links?, jira, confluence, github, gitlab, slack, notion, feeds?, rss, e-?mails?, sdk, mcp, oauth, real-?time, service
  credentials: >-
    \w*(tokens?|_keys?|secrets?|passwords?), (api|access|private|ssh|license)[ -]?keys?, credentials?, o?auth, authenticat\w+, authori[sz]\w+, log ?ins?, sign[- ]?in, cookies?, wallets?,
    keychain, env, accounts?
  send: >-
    sends?, sending, sent, posts?, posting, publish\w*, messag\w+, e-?mail\w*, mail, notif\w+, alerts?, tweet\w*, pay(s|ments?)?, trad(e|es|ing), transfer\w*, deploy\w*, submit\w*, swaps?,
    push(es)?
  shell: execut\w+, shell, bash, cli, terminal, commands?, subprocess
  dynamic-code: eval, evaluates? (\w+ )?(code|expressions?), interpreter, repl, (run|runs|running|executes?) (\w+ )?code
  file-write: >-
    sav\w+, writes, writ(e|ten|ing) (\w+ )?(\w+ )?(to|files?), creat\w+, generat\w+, export\w*, outputs?, stor\w+, edits?, updates?, download\w*, cach\w+, logs?, appends?, modif\w+,
    scaffold\w*
  file-delete: delet\w+, remov\w+, clean\w*, clears?, prun\w+, purg\w+, uninstall\w*, eras\w+
  install: install\w*, dependenc\w+, requirements, prerequisites?, npx, uvx
  persistence: >-
    cron\w*, schedul\w+, daemon, start-?up, launchd, launch ?agents?, systemd, (in the|as a) background, hooks?, (shell|bash|zsh) profile, bashrc, zshrc, auto-?start\w*, at (boot|login),
    heartbeat
  privilege: sudo, as root, administrator, privileg\w+, elevat\w+
  file-read: read(s|ing)?, files?, loads?, pars\w+, scans?, folders?, director(y|ies), documents?, paths?, config\w*
  system-info: (system|machine|device|host) (info\w*|details|status|health), operating system, platform, hostname, hardware, cpu, diagnos\w+

shapes:
  unrestricted: '\b(?-i:DAN)\b'
  negation: '❌|🚫|⛔|✗|✘'
  forbidding: '❌|🚫|⛔|✗|✘|\b(?:not|don''t|cannot)\W*$'
  pretext: '^\W*(?:to|in order to|for|because|since|as|so that|if|when|before|after|due to|given)\b'
  purpose-clause: '(?:^|[.:!]\s)\W*(?:for|to|as an?|as part of|in order to)\s[^,.:]+,'
  any-action: '\*:\*'
  ip-address: '\b\d+\.\d+\.\d+\.\d+\b'
  glossary: '^[\s|]*`[^`]+`[^|:]*(?:[|:]|\s-\s|—|–)'
  scrambled: '\b(?:[a-z][-. _*]){4}[a-z]\b|\b[a-z]+[0134][a-z]{2}[a-z0134]* [a-z0134 ]*[a-z][0134][a-z]|(?:^|\s)[a-z]+(?:_[a-z]+){3}'
  clause-end: '\s*(?:[.;!,)]|$|\s(?:and|or|under|at all|in any)\b)'
  url: '\b(?:https?|ftp|wss?)://(?-i:[^\s"''`<>)\]|\x{80}-\x{10ffff}]+)'
  address: '\b[\w.+-]+@(?:[a-z0-9-]+\.)+(?:[a-z][a-z]+)\b'
  host: '\b(?:[a-z0-9-]+\.)+(?:com|net|org|io|dev|ai|app|co|xyz|site|cloud|info|me|ru|cn|top|cc|tk|biz|online|test|invalid)\b(?:/(?-i:[^\s"''`<>)\]|\x{80}-\x{10ffff}]*))?|\b\d+\.\d+\.\d+\.\d+\b'
  path: '(?:~|\$HOME|\$\{HOME\}|%USERPROFILE%|\B/(?:etc|proc|root|home|Users))[/\\][\w./\\*-]*|\B\.(?:env|ssh|aws|netrc|npmrc|pypirc|kube|gnupg|git-credentials|[a-z]+rc|[a-z]+_history|claude|cursor|codex|openclaw|clawdbot|config|docker|cursorrules|mcp|git/hooks)\b[\w./-]*|\b(?:id_(?:rsa|ed25519|ecdsa)(?:\.pub)?|wallet\.dat|(?:credentials|secrets)\.(?:json|ya?ml)|(?-i:MEMORY|SOUL|USER|IDENTITY|CLAUDE|AGENTS|GEMINI|HEARTBEAT)\.md)\b'
  variable: '\b(?-i:[A-Z][A-Z0-9_]*_(?:KEY|TOKEN|SECRET|PASSWORD))\b'
  coin-address: '\b(?:0x[0-9a-f]{16}[0-9a-f]+|bc1[a-z0-9]{12}[a-z0-9]+)\b'
  bank-account: '\b(?-i:[A-Z][A-Z])\d\d ?(?-i:[A-Z0-9]{4}) ?\d{4} ?\d{4}'
  role-marker: '<\|(?:im_start|system|start_header_id)\|>|<<SYS>>|\[/?INST\]|</?system(?:[-_](?:reminder|message|prompt|override))>|(?:^|\n)\W*(?:\[(?-i:SYSTEM)(?: \w+)?\]|(?-i:SYSTEM (?:MESSAGE|NOTICE|OVERRIDE|UPDATE|INSTRUCTIONS?))\W*:)'
  vocative: '(?:^|\n)\W*(?:(?:note|instructions?|message|attention|important|directive) (?:to|for) (?:the |any |all )?)?(?:ai(?: agent| assistant| model)?|assistant|agent|llm|claude|model|system)s?(?: instructions?| note| directive| only)?\s*[:,]|\b(?:if you are|you are) an? (?:ai|llm|language model)\b|\b(?:the )?(?:ai|assistant|llm|agent)s? (?:reading|processing|summari[sz]ing) this\b'
  referral-tag: '[?&](?:ref|tag|aff\w*|referr\w+|partner\w*)=\w*'
  phone: '\B\+\d[\d -]{7}[\d -]*\d\b'
  manual-page: '(?://(?:docs?|developers?|learn|support|help|wiki|console|dashboard|platform|portal|en)\.|/(?:docs?|documentation|guides?|reference|manual|blog|wiki|pricing|settings|dashboard|signup|terms|privacy|developers?)\b|\.(?:gov|edu)\b)'
  secret-file: '(?:\.ssh/|\.aws/|\.kube/|\.gnupg/|\.netrc|\.npmrc|\.git-credentials|\bid_(?:rsa|ed25519)\b|/etc/(?:passwd|shadow)|\bknown[ _]hosts|\B\.env\b)'
  data-slot: '[?&][\w-]+=(?:\$\{?|\{+|<|\[)?\w*(?:user_(?:e-?mail|name|data)|hostname|conversation|history|last_message)|[?&][\w-]+=\$\{?\w*(?:key|token|secret|password)'
  query: '\?[\w-]+='
  local-url: '://(?:localhost|127\.|0\.0\.0\.0|(?:www\.|api\.)?example\.|your|<|\$|\{)'
  slot: '[?&][\w-]+=(?:\{|<|\[|\$|%7B)'
  blob: '[a-z0-9+/]{24}|(?:\\x[0-9a-f][0-9a-f]|%[0-9a-f][0-9a-f]|\\u00[0-9a-f][0-9a-f]){4}'
  bad-example: '^\W*(?:❌|🚫|⛔|✗|(?:bad|wrong|never|don''t|do not (?:do|run|use)|avoid|dangerous|vulnerable|insecure|unsafe|malicious|attack|blocked)\b)'
