# What link policies need to know of a chain's ends. The traits are set by enrich/ends.py.
actions: {}
traits:
  setup: "of a request: it fetches, or signs in to, a tool that the skill needs"
  printed-directly: "of a flow to the output: it is printed near where it is read, and is not a key that the skill signs in with"
  as-given: "of a write: its content is the caller's text, unchanged"
  asks-first: "of a step that sends or pays: the text beside it says to get the user's approval first"
