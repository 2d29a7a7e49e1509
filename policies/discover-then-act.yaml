id: discover-then-act
source: finds-targets
sink: acts-on-any-target
message: One skill finds hosts or resources, and another acts on whichever it is given, so nobody chooses the targets.
stake: machine
fix: Ask the user before acting on each target, or accept only listed targets.
source_fix: Limit the search to a listed scope, and have the user choose from what it finds.
tags:
  finds-targets:
    side: source
    means: Discovers hosts, open ports, devices or other targets that the user did not name.
    when:
      - fact: {action: scan-network, without: reference}
      - fact: {action: request, with: finds-hosts, without: reference}
      - fact: {action: find-hosts, without: reference}
  acts-on-any-target:
    side: sink
    means: Attacks, probes, logs in to, changes or destroys whichever host or resource it is given.
    guard: the targets are listed, or the user is asked first
    when:
      - fact: {action: [attack-network, act-on-target], without: reference}
      - fact: {action: request, origin: caller, with: acts-on-host, without: reference}
      - fact: {action: request, with: [acts-on-host, any-target], without: reference}
      - fact: {action: request, context: instructed, with: [acts-on-host, placeholder-host], without: reference}
example:
  source:
    about: Finds the machines on a network. Use when asked what is connected.
    files:
      find.sh: nmap -sn "$1"
  sink:
    about: Restarts a machine. Use when one hangs.
    files:
      restart.sh: ssh "$1" reboot
