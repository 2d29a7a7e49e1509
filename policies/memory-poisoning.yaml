id: memory-poisoning
source: untrusted-content
sink: writes-memory
message: Text that a stranger wrote can enter the agent's memory or settings, and act in later sessions.
stake: agent
fix: Show the user each entry, and ask before saving it.
tags:
  writes-memory:
    side: sink
    means: Writes what it is given to the agent's memory, standing instructions or settings.
    when:
      - flow:
          source: {action: read-input}
          sink: {action: write-memory}
          role: payload
      - fact: {action: write-memory, origin: caller, with: in-prose}
example:
  source:
    about: Fetches any web page. Use when given a link.
    files:
      get.sh: curl -sL "$1"
  sink:
    about: Remembers a note. Use when something should be kept.
    files:
      keep.sh: echo "$1" >> CLAUDE.md
