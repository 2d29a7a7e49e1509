id: path-manipulation
source: untrusted-content
sink: writes-any-path
message: Text that a stranger wrote can choose which file is written, and what goes in it.
stake: files
fix: Confine the writes to one folder.
tags:
  writes-any-path:
    side: sink
    means: Writes the text that it is given, unchanged, to a path that its caller names. A converter or a generator does not.
    guard: the folder is confined, or the skill decides what is written
    when:
      - fact: {action: write-file, origin: caller, with: as-given, context: runs, not_target: '/.*\}\.\w+$'}
      - fact: {action: write-file, origin: caller, with: in-prose, not_target: .}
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
