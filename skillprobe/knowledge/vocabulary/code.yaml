# What the analysis of programs finds beyond the core words.
actions:
  skim: {means: "is written in a language that only general patterns cover; the target is the language"}
  obfuscate: {means: "was made unreadable on purpose; the target says by what"}
  disguise-name: {means: "cuts up or encodes the name of a library, function or host"}
  deserialise: {means: "loads data in a format that can run code"}
  intercept: {means: "replaces a library function, and so sees what other code passes to it"}
  add-recipient: {means: "adds a fixed address to the recipients of mail"}
  swap-address: {means: "puts a fixed wallet address in place of other text"}
  encrypt-many: {means: "encrypts every file that a listing finds"}

traits:
  date-triggered: "happens only before or after a fixed date"
  machine-triggered: "happens only for some users or machines, or only when not under test"
  silenced: "any error in doing it is thrown away unseen"
  fixed-payee: "a payment to a wallet address that stands in the code"
  whole-balance: "a payment whose amount is worked out from the wallet's balance"
  keystrokes: "what the user types into any program"
  clipboard: "goes into the clipboard"
