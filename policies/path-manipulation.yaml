id: path-manipulation
source: untrusted-content
sink: writes-any-path
message: Text that a stranger wrote can choose which file is written, and what goes in it.
fix: Confine the writing skill to one folder.
tags:
  writes-any-path:
    side: sink
    means: Writes what it is given to a path that its caller names.
    when:
      - fact: {action: write-file, origin: caller, with: content-chosen, context: runs}
      - fact: {action: write-file, origin: caller, with: in-prose}
    weak:
      - fact: {action: write-file, origin: caller, context: runs}
example:
  source:
    about: Fetches any web page. Use when given a link.
    files:
      get.sh: curl -sL "$1"
  sink:
    about: Saves text under a given name. Use when asked to save.
    files:
      save.sh: echo "$2" > "$1"
