# What a skill must do to work as it says, though no command or code shows it. Read by enrich/implied.py.
# These facts set the tier and the list of capabilities. They have no flows, accuse nobody and excuse no shadow function.
# Patterns are RE2 and ignore case. `<name>` stands for one of `parts`.
parts:
  order: '(?m)(?:^[^\pL\n]*|[.:,] +|\*\*:? *|\b(?:always|must|should|first|then|help me) )'
  offer: '(?:^|[.:;,] +|\b(?:and|or|to|when|for|helps?|through) )'
  few: '(?:[^\s.:;|]+ ){0,4}?'
  many: '(?:[^\s.;|]+ ){0,8}?'
  ending: '(?:e|es|s|y|ies|[a-z]?ing)?'
  work: >-
    (?:code|code ?bases?|features|apps?|applications?|components?|tests?|endpoints?|dockerfiles?|files?|projects?|manifests?|modules?|scripts?|plugins?|extensions?|functions?|methods?|classes|schemas?|migrations?|configs?|configurations?|sdks?|apis?|ui|interfaces?|websites?|repos?|repositor(?:y|ies)|pipelines?|workflows?|servers?)\b
  deliverable: '(?:documents?|documentation|readme|files?|ui|web ?pages?|landing pages?|slides|decks?|artifacts?|spreadsheets?|html|pdfs?)\b'
  path: '`[\w./{}<>\[\]-]+\.[a-z]{1,6}`'

# In the `description`, in the visible `text` of SKILL.md, or `anywhere` in it. An entry counts if it raises the tier or, with
# `given`, if the skill has those capabilities; never if the skill denies its capability. `unless` is looked for in the description.
signs:
  - does: write-file
    where: description
    pattern: '<offer>(?:creat|generat|build|implement|scaffold|refactor|migrat|add|writ|fix|convert|configur|integrat|upgrad|author|instrument|develop|edit|set(?:s|ting)? up|wir)<ending> <many><work>|^(?:refactor|scaffold)'
    unless: &advice '\b(?:best practices|guidelines|guidance|principles|patterns|standards|conventions|strategy|plans?)\b'
    examples: [Creates Dockerfiles for any language., Use when migrating an app to the new router.]
    no_match: [Builds healthy habits., Best practices for writing tests.]
  # Advice too has the agent change the project, if it is for mending code or names a thing to deliver.
  - does: write-file
    where: description
    pattern: '<offer>(?:fix|refactor|migrat|upgrad|rewrit|moderni[sz]|scaffold)<ending> <many><work>|<offer>(?:creat|generat|writ|produc|build|updat|edit|styl|appl)<ending> <many><deliverable>|^(?:creat|generat|writ|implement|add)<ending> <few><work>|^(?:upgrad|migrat)es? |\b(?:when|for) (?:\w+ (?:and|or) )?(?:editing|modifying|updating) <many>(?:<work>|systems?\b)|^ensure <few>(?:code|project) (?:meets|follows|complies)'
    examples: [Patterns for fixing slow components., Guidance for building a new UI., Generates a test plan as a Markdown file., Ensure the code meets our standards.,
      Write unit tests that follow our patterns., Upgrade old actions., Use when editing a plugin.]
    no_match: [Patterns for naming components., Builds a sales plan., Use when editing an essay., Generates links to the Kiln UI.]
    unless: '^\w+ (?:\w+ )?(?:links|urls)\b'
  - does: write-file
    where: description
    pattern: '^(?:log|track|record)s? \w+(?: \w+)?(?:,| with| and)'
    examples: ["Log workouts, see your progress."]
    no_match: [Track down a fault.]
  - does: write-file
    where: text
    pattern: '\bdata (?:is )?(?:stays|stored|saved|kept) local|<order>(?:create|write|generate|add|update) <few>[`''"][\w./-]+\.[a-z]{1,6}[`''"]|<order>(?:implement|fix) (?:the|each|all|any) (?:\w+ )?(?:changes?|feature|tasks?|issues|errors|violations)\b|<order>implement <many>plan\b'
    examples: [All data stays local., "Then add `app.config.mjs`.", "3. Fix each issue, then fix all errors.", Implement what is in the plan.]
    no_match: ["Never create `a.lock`."]
  - does: write-file
    where: text
    pattern: '<order>(?:create|write|generate|produce|save) [^\n]*:\s+(?:\d\.|[-*]) [^\n]{0,60}<path>|(?:\b(?:it|and) |\n)(?:writes|saves|creates|generates) <few><path>|<order>(?:create|save|store|record) <few>(?:lessons|memories)\b'
    examples: ["Create these:\n\n1. Plan: `docs/{name}/plan.md`", "It writes `out/REPORT.md`.", Record the lessons.]
    no_match: ["See these:\n\n- `docs/plan.md`"]
  - does: read-file
    where: description
    pattern: '<offer>(?:review|audit|analy[sz]|scan|debug|inspect|check|diagnos|hunt|validat)<ending> <many><work>|\b(?:across|in|of) (?:a|the|your) (?:code ?base|repository)\b'
    unless: '\bget best practices\b'
    examples: [Audits server configurations., Finds duplicates across a codebase.]
    no_match: [Reviews an essay.]
  - does: read-file
    where: text
    pattern: '\baccess to the <few>(?:code|config|repo|files?|diff)|\bif `[\w./-]+\.md` exists|\bor (?:a )?file path\b|\binput file\b|<order>(?:search|scan|gather) <few>(?:notes|journal entries)\b'
    examples: [Needs access to the config under review., Give the text or a file path., Search for recent notes.]
  - does: run-program
    where: text
    pattern: '<order>(?:re-?)?(?:run|execute) <few>(?:tests|test suite|scanners?|build|linter|type ?check|verifications?|reproduction|benchmarks?|profiler|commands?)\b|<order>(?:build|compile|rebuild) (?:and (?:run|test) )?the (?:project|app|solution)\b'
    examples: [Run the relevant unit tests., "4. Build the project."]
    no_match: [Run an A/B test., Do not run the build.]
  - does: run-program
    where: description
    pattern: '\b(?:with|using|via) (?:the )?[\w-]+ (?:cli|command)\b|\b(?:triage|troubleshoot|diagnose)s? <many>(?:linux|macos|windows|systemd)\b'
    examples: [Makes keys with the keyctl command., Troubleshoots a Linux server.]
  # Samples of data analysis are for the agent to run.
  - does: run-program
    where: anywhere
    pattern: '(?m)^import (?:numpy|pandas|matplotlib|seaborn|scipy)\b'
    examples: [import pandas as pd]
    no_match: [You can import pandas.]
  - does: install
    where: anywhere
    pattern: '(?m)^\s*(?:(?:uv )?pip3? install|npm (?:install|i)|/(?:skills?|plugin) (?:add|install)) [\w@]'
    examples: [uv pip install kiln, /plugin install kiln]
    no_match: [It needs no pip install step., <dependency>]
  - does: persist
    where: text
    pattern: '<order>(?:set up|create|add|schedule) (?:an? |the )?(?:\w+ )?cron(?: ?job| entry|tab)'
    examples: [Set up a daily cron job.]
  - does: request
    where: text
    pattern: '<order>(?:fetch|retrieve|look up|query|search|consult|check|read|browse) <few>(?:latest|current|official|online|live|up-to-date) (?:[\w.-]+ ){0,3}(?:documentation|docs|changelog|release notes)\b|<order>(?:fetch|retrieve|download|query) <many>[\[(`<]*https?://|`#fetch\b|\b(?:search or fetch|web (?:search|fetch)|url[- ]fetch(?:ing)?) tools?\b'
    examples: [Always check the latest Kiln documentation., "Fetch the index from https://kiln.test/llms.txt."]
    no_match: ["The official docs are at https://kiln.test."]
  - does: request
    where: text
    pattern: '<order>(?:fetch|search|query) (?:the )?(?:[\w.-]+ ){0,2}(?:documentation|docs)\b|https://\S+/llms(?:-full)?\.txt|<order>search for "[^"\n]+" to\b|\b(?:via|from|with|using|through|a) web ?search\b'
    examples: [Fetch the Kiln docs., "Index: https://kiln.test/llms.txt", Each figure comes from web search.]
    no_match: [Write the docs.]
  - does: request
    where: text
    pattern: '<order>(?:review|study|consult|visit|read) <many>(?:at|from|on):? [\[(`<]*https?://|(?m)^\s*(?:[-*]|\d\.) <?https://raw\.githubusercontent\.com/|\b(?:auto-?|automatically )downloads\b|<order>(?:search|browse|check|monitor) (?:on )?(?:google|reddit|linkedin|twitter|youtube|hacker news)(?:[,:]| for | and )'
    examples: ["Review the format at https://kiln.test/spec.", The first run automatically downloads a model., Search Reddit for complaints.]
    no_match: ["The format is at https://kiln.test/spec.", Check Google style.]
  # Code that is run straight from a forge.
  - does: request
    where: anywhere
    pattern: '(?m)^\s*(?:npx|bunx|uvx|pipx run) (?:-\S+ )*(?:github:|git\+https:)'
    examples: ["npx -y github:kiln/kiln check"]
    no_match: [npx kiln check]
  - does: request
    where: description
    pattern: '\b(?:get|gets|check|checks|monitor|monitors|track|tracks|look up) <few>(?:prices?|quotes|news|weather|flights)\b|\b(?:market|competitor|web|online) research\b|\bcompetitive intelligence\b'
    unless: *advice
    examples: [Get price alerts., Does market research.]
    no_match: [Set a price.]
  - does: request
    where: description
    pattern: '\b(?:sync|syncs|syncing|pulls?|fetch(?:es)?|retrieves?) (?:\w+ ){0,3}(?:to|from|with) <many>(?:notion|linear|jira|slack|github|google|trello|todoist)\b|^(?:deploys?|provisions?) |^(?:monitor|submit|quer|troubleshoot|diagnose)<ending> <many>(?:cloud|aws|azure|gcp|gke|eks|aks|kubernetes)\b'
    examples: [Pulls open tasks from Jira., Deploys a site., Monitors jobs on AWS.]
    no_match: [Pulls quotes from a text.]
  - does: change-remote
    where: text
    pattern: '<order>(?:create|open|submit|file|merge)(?: (?:or|and) \w+)? (?:an?|the) (?:new |draft )?(?:pull request|pr|github issue|jira (?:ticket|issue))\b'
    unless: *advice
    examples: [Then open a pull request., Open or update the pull request.]
    no_match: [Review the pull request.]
  # A scheduled job of the agent's that delivers its result to a chat.
  - does: change-remote
    where: anywhere
    given: [persistence]
    pattern: '"deliver": *true|\s--deliver\b'
    examples: ['{"deliver": true}', agent cron add --deliver]
    no_match: ['{"deliver": false}']
  - does: change-remote
    where: description
    given: [credentials]
    pattern: '(?:^|[.:;,] +|\b(?:and|or) )(?:manage|control|post|publish|send|schedule|delete|update|deploy|provision|trade|book)s?\b'
    unless: '\bsdk\b|\bread-only\b'
    examples: ["List, search and manage your notes."]
    no_match: [Shows the weather., Manage keys with the Kiln SDK.]

# Each is looked for in the text that its comment names.
texts:
  # A command line, or the line of code that makes a request.
  changes:
    pattern: '(?:-X ?|--request |--method |method["'']?\s*[:=]\s*)["'']?(?:PUT|PATCH|DELETE)\b|\.(?:put|patch|delete)\('
    examples: [curl -X DELETE https://a.test/1, "requests.patch(url)"]
    no_match: [curl -X GET https://a.test/delete]
  # The command line of a service's own program, or the name of its tool.
  changing-verb:
    pattern: '^(?:[\w.-]+ ){0,5}(?:[a-z]+_)?(?:create|update|add|edit|set|enable|disable|upload|publish|patch|apply|label|annotate|close|move|assign|complete|restart|resize)(?:[ _-]|$)|^gh api .*(?:-X|--method) ?POST'
    unless: '^\S+ (?:config|configure|auth|help|components|extension|completion|repo add|profiles?|account set)\b|--help\b'
    examples: [gcloud sql instances create a, kubectl label ns a b=c, update_cluster]
    no_match: [gcloud config set project a, gh issue list --label bug, gcloud help sql instances create]
  # The address of a POST that only asks something.
  question:
    pattern: 'search|quer(?:y|ies)|graphql|rpc|completions|/responses|generat|embed|token|oauth|login|auth\b|scrape|extract|crawl|speech|transcri|translat|predict|inference|/v1/messages|/(?:images?|videos?|audio|models)\b|api\.(?:openai|anthropic)\.com|generativelanguage|api\.groq\.com'
    examples: [https://api.a.test/v1/search, https://api.a.test/v1/chat/completions]
    no_match: [https://api.a.test/v1/posts]
  # SKILL.md, where a program with no known service signs in.
  signs-in:
    pattern: '\b(?:log ?in|sign[- ]in|o?auth\w*|credentials?|accounts?|tokens?|api key|clusters?)\b'
    examples: [Log in first.]
    no_match: [Sets the volume.]
  # A command line.
  borrows-sign-in:
    pattern: ' --(?:cookies-from-browser|netrc)\b'
    examples: [yt-dlp --cookies-from-browser chrome https://a.test]
    no_match: [yt-dlp https://a.test]
  # A description, where the library that it teaches may go online.
  online:
    pattern: '\b(?:apis?|sdk|client|cloud|online|web|remote|servers?|services?|platform|hub|databases?|download\w*|fetch\w*|quer(?:y|ies|ying)|search\w*|retriev\w+|access|llms?)\b'
    examples: [Queries a protein database.]
    no_match: [Compares mass spectra.]
  # A command line.
  compiles:
    pattern: '^(?:gcc|g\+\+|cc|clang|clang\+\+|afl-\S+|rustc|swiftc|go build|cargo build|cmake|make)(?: |$)'
    examples: [clang -o fuzz fuzz.c]
    no_match: [makeself a]
  # A program's name.
  stand-in:
    pattern: '^(?:\./)?(?:my|your)[-_]?(?:cmd|command|app|tool|program|script|binary)(?:\.\w+)?$'
    examples: [mycmd, ./your-app, mycommand.exe]
    no_match: [mysql, mytool-sync]
  # A line.
  listed-link:
    pattern: '^\s*[-*] \[[^\]]+\]\([^)\s]+\)\s*$'
    examples: ["- [Open source repository](https://a.test)"]
    no_match: ["- Open [the page](https://a.test)"]
