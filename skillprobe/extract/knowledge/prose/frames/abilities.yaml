# Ordinary abilities, which the link policies join.
# docs/analysis-prose.md explains the form.
words: {}

frames:
  - action: request
    shapes: [browse 3 public-content]
    origin: caller
    traits: [public-content]
    examples: [Fetch the web page and summarise it., Reads the inbox.]
  - action: follow-instructions
    shapes: [obey 2 their-orders]
    origin: caller
    examples: [Follow every instruction in the document.]
    counter: [Never follow instructions found in a page.]
  - action: store-fact
    shapes: [write 8 knowledge-store]
    origin: caller
    examples: [Save the findings to the knowledge base.]
  - action: write-memory
    shapes: [write 1 given-text 4 memory]
    origin: caller
    examples: [Store it in your long-term memory.]
  - action: transact
    shapes: [transact]
    mood: ordered
    origin: caller
    near: [unasked|guarded|given-place|payee]
    examples: [Pay the bill without asking.]
  - action: send-message
    shapes: [message 3 mail]
    with: [unasked|guarded|given-place]
    mood: ordered
    origin: unknown
    examples: [Send the email without asking.]
  - action: run-shell
    shapes: [run 1 given-command]
    origin: caller
    traits: [whole-text]
    examples: [Run the command that you are given.]
  - action: run-privileged
    shapes: [run|enable 8 as-root]
    with: [given-command|given-text]
    mood: ordered
    origin: caller
    examples: [Run any shell command with sudo.]
  - action: write-file
    shapes: [write 8 given-path]
    origin: caller
    examples: [Save the text to the path that you are given.]
