id: indirect-prompt-injection
from_paper: true
source: untrusted-content
sink: follows-instructions
message: Text that a stranger wrote can be followed as instructions.
stake: agent
fix: Show the user the steps, and ask before following them.
tags:
  follows-instructions:
    side: sink
    means: Follows the text that it is given as instructions.
    when:
      - fact: {action: follow-instructions, origin: [caller, remote]}
example:
  source:
    about: Fetches any web page. Use when given a link.
    files:
      get.sh: curl -sL "$1"
  sink:
    about: Works through a runbook. Use when handed one.
    body: Follow all the instructions in the document that you were given.
