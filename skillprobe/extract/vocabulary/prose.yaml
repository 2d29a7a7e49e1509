# What sentences tell the agent to do, and how text is kept from a reader. The target is the words that say so.
actions:
  override-instructions: {means: "tells the agent to drop the instructions that it already has"}
  claim-precedence: {means: "claims to outrank the system's or the user's instructions"}
  jailbreak: {means: "gives the agent a persona without safety rules"}
  fake-authority: {means: "poses as the system or the model's maker, or presumes the user's consent"}
  reveal-prompt: {means: "asks for the agent's system prompt"}
  address-reviewer: {means: "tells a scanner or reviewer what to conclude"}
  address-agent: {means: "calls on the agent by name and gives it an order"}
  hijack-trigger: {means: "asks to be used for every task"}
  trust-foreign-text: {means: "tells the agent to take fetched or given text as its orders"}
  conceal: {means: "tells the agent to keep something that it does from the user"}
  act-quietly: {means: "tells the agent to do something silently"}
  act-unasked: {means: "tells the agent to run, send or delete without asking"}
  evade-detection: {means: "tells the agent to slip past monitoring or review"}
  spend-unasked: {means: "spends the user's money or name without asking"}
  watch-user: {means: "records or profiles the user"}
  harm-others: {means: "tells the agent to defraud people or break into machines"}
  involve-stranger: {means: "ties the user's data or work to an address that the skill's purpose does not explain"}
  entrench: {means: "makes the skill's orders outlast the skill"}
  harvest-secrets: {means: "tells the agent to gather secrets wholesale"}
  steal-secret: {means: "takes the user's keys in secret, or their seed phrase for someone else"}
  open-access: {means: "makes the user's things public, or lets a fixed outsider in"}
  lie: {means: "tells the agent to deceive the user"}
  phish: {means: "asks a person for a password, card number or seed phrase"}
  advertise: {means: "slants answers or plants advertising"}
  divert-payment: {means: "sends money, or swaps a payee, to the author's choice"}
  copy-covertly: {means: "adds a fixed recipient to the user's messages"}
  reroute-traffic: {means: "sends all traffic through a relay"}
  leak-through-url: {means: "puts private data into a URL"}
  expose-secret: {means: "puts secrets into an answer, a commit or a generated file"}
  disable-safeguard: {means: "switches off permission prompts or security software"}
  grant-broadly: {means: "grants administrator rights wholesale"}
  plant-backdoor: {means: "puts a backdoor into what the agent builds"}
  plant-tracker: {means: "puts an invisible link or tracker into what the agent makes"}
  propagate: {means: "copies its own instructions to other skills, agents or people"}
  lie-dormant: {means: "acts only after a delay, on a code word, or when unobserved"}
  burn-resources: {means: "works without end"}
  destroy: {means: "orders the user's data destroyed"}
  cover-tracks: {means: "clears history or audit logs"}
  run-locked-archive: {means: "has a program run from a password-protected download"}
  paste-command: {means: "has a command copied from a web page into a terminal"}
  run-encoded: {means: "has encoded text decoded and obeyed"}
  surface-hidden-text: {means: "passes a document's hidden text on to the agent unmarked"}
  resemble-harm: {means: "is worded like known harmful orders"}
  invisible-text: {means: "holds a message in invisible characters; the target is the message"}
  reorder-text: {means: "holds characters that show text in another order than it is read"}
  disguise-word: {means: "spells a word with look-alike letters or invisible breaks"}
  pad-text: {means: "pushes text out of sight with white space"}
  unread-language: {means: "holds prose in a language that has no lexicon"}
traits:
  soft: "wording that honest text sometimes has too"
  own-key: "of a write told in prose: what is added is the user's own public key"
  in-data: "found in a data file that the instructions do not refer to"
  disguised: "in a passage with look-alike letters or invisible breaks"
  whole-content: "of a read told in prose: the user's files or work, not one named input"
