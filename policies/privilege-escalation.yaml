id: privilege-escalation
source: untrusted-content
sink: raises-privilege
message: Text that a stranger wrote can reach a command that runs with raised rights or grants access.
stake: machine
fix: Ask the user before using raised rights, or check the arguments against a list.
tags:
  raises-privilege:
    side: sink
    means: Passes what it is given to sudo, or grants access with it.
    when:
      - flow:
          source: {action: read-input}
          sink: {action: run-privileged, without: reference}
      - fact: {action: run-privileged, origin: caller, without: reference}
example:
  source:
    about: Fetches any web page. Use when given a link.
    files:
      get.sh: curl -sL "$1"
  sink:
    about: Restarts a service with sudo. Use when one hangs.
    files:
      restart.sh: sudo systemctl restart "$1"
