# What link policies need to know of a chain's ends. The traits are set by enrich/ends.py.
actions:
  use-sign-in: {capability: credentials, means: "acts through a program or tool that holds the user's sign-in; the target is the service"}
  change-remote: {capability: send, means: "creates, updates or deletes something in a remote service"}
  find-hosts: {means: "is told in words to discover hosts, ports or devices"}
  find-people: {means: "is told in words to discover people and how to reach them"}
  act-on-target: {means: "is told in words to attack, change or destroy whatever target it is given"}
  offer: {means: "the description offers strangers' text, private data or the sending of messages; the target says which"}
traits:
  imported: "of something unfamiliar: it is a library that code imports"
  shows-content: "its command searches, lists or shows"
  to-someone: "of a send: its command or tool speaks of a message or a recipient"
  pays: "of a transaction: it moves money"
  shared-helper: "of a request to the caller's address: the same line is also reached with a fixed or configured one"
  setup: "of a request: it fetches, or signs in to, a tool that the skill needs"
  fills-forms: "of a request: a browser types into a page"
  finds-hosts: "of a request: it discovers hosts, ports or subdomains"
  finds-people: "of a request: it discovers people whom the user does not know"
  acts-on-host: "of a request: it logs in to a host, or probes it for weaknesses"
  message-api: "of a request: its address is that of an API for sending mail or messages"
  inbox-api: "of a request: its address is that of an API for reading the user's mail or messages"
  documents-api: "of a request: its address is that of an API for the user's calendar, files or notes"
  recipient-given: "of a message that could go to anyone: the agent writes the call, or an input names the recipient"
  printed-directly: "of a flow to the output: it is printed near where it is read, and is not a key that the skill signs in with"
  as-given: "of a write: its content is the caller's text, unchanged"
  asks-first: "of a step that acts outside: the text beside it says to get the user's approval first; for a payment, anywhere in the file"
