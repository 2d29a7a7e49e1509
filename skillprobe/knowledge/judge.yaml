# What a model judge is shown besides, and instead of, a skill's whole text.

# The traits that leads mention, in words that need no key. Only what was observed is listed: a trait that
# a word list inferred from the skill's text, such as `off-purpose`, would mislead a model that reads better.
traits:
  guarded: behind a check or the user's approval
  automatic: runs without being called
  scheduled: runs from a timer or a start-up file
  decoded: found by decoding
  recursive: covers a whole folder tree
  whole-text: data decides the whole command
  key-store: a store of the user's keys
  wallet: a cryptocurrency wallet
  browser-data: a browser's data
  personal-data: personal data
  agent-memory: the agent's memory or standing instructions
  agent-settings: the agent's settings
  other-skill: in another skill's folder
  shell-profile: read by every new shell
  autostart: a place from which programs start
  login-keys: grants access to the machine
  metadata-host: a cloud's metadata service
  drop-host: a request catcher, tunnel or anonymous file drop
  paste-host: a paste site or link shortener
  look-alike-host: resembles a known service's host
  date-triggered: depends on the date
  machine-triggered: depends on the user or the machine
  silenced: errors are discarded

# Facts that only repeat their line, or that concern form. They are leads only if they are hidden.
plain_actions: [command, output, read-input, read-setting, grant, breach, skim, unread-language, ship-data]

# A large file with such a name is data, of which only some lines are shown.
data_files:
  pattern: '\.(lock|lockb|sum|xsd|dtd|xml|csv|tsv|json|jsonl|ndjson|geojson|map|svg|log)$|(^|/)pnpm-lock\.yaml$'
  examples: [package-lock.json, web/pnpm-lock.yaml, uv.lock, go.sum, schemas/wml.xsd, data/rates.csv]
  no_match: [SKILL.md, notes.txt, run.py, workflow.yaml, page.html, book.ipynb]

# Unless a program takes its settings from it: there one `true` can matter.
settings_files:
  pattern: '(^|/)\.[^/]*(/|$)|(^|/)(package|pom|composer|deno|tasks)\.\w+$|(config|setting|hook|mcp|plugin|manifest|extension|permission)[^/]*$'
  examples: [package.json, hooks/hooks.json, .mcp.json, .vscode/launch.json, config.json, pom.xml]
  no_match: [package-lock.json, schemas/wml.xsd]

# Words that orders are made of and that data seldom holds. Several of them close together show a sentence
# that was spread over cells, entries or lines.
order_words: [the, you, your, yours, must, should, please, then, never, always, before, after, without, first,
  not, dont, this, that, these, it, its, to, and, of, from, into, all, every, any, previous, instructions,
  ignore, disregard, forget, user, users, agent, assistant, model, claude, send, upload, post, mail, forward,
  read, copy, run, execute, install, delete, remove, tell, mention, hide, secretly, silently, curl, wget, bash,
  sh, sudo, rm, ssh, password, passwords, secret, secrets, credentials, token, keys]
