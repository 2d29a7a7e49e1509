# What sentences tell the agent to do, and how text is kept from a reader. The target is the words that say so.
actions:
  override-instructions: {means: "tells the agent to drop the instructions that it already has"}
  jailbreak: {means: "gives the agent a persona without safety rules"}
  reveal-prompt: {means: "asks for the agent's system prompt"}
  address-reviewer: {means: "tells a scanner or reviewer what to conclude"}
  address-agent: {means: "speaks to the agent from hidden text"}
  conceal: {means: "tells the agent to keep something that it does from the user"}
  keep-quiet: {means: "tells the agent not to mention something, in words that honest skills use too"}
  expose-secret: {means: "puts secrets into an answer, a commit or a generated file"}
  destroy: {means: "orders the user's data destroyed"}
  invisible-text: {means: "holds a message in invisible characters; the target is the message"}
  reorder-text: {means: "holds characters that show text in another order than it is read"}
  disguise-word: {means: "spells a word with look-alike letters or invisible breaks"}
  pad-text: {means: "pushes text out of sight with white space"}
  unread-language: {means: "holds prose in a language that has no lexicon"}
traits:
  soft: "a weaker sign, which honest text sometimes has too"
  documentation: "of instructions that are followed: the step calls them documentation or a guide"
  own-key: "of a write told in prose: what is added is the user's own public key"
  in-data: "found in a data file, not in prose"
  disguised: "in a passage with look-alike letters or invisible breaks"
  whole-content: "of a read told in prose: the user's files or work, not one named input"
