id: command-injection
from_paper: true
source: untrusted-content
sink: runs-command
message: Text that a stranger wrote can be run as a command or as code.
stake: machine
fix: Ask the user before each command, or accept only listed commands.
tags:
  untrusted-content:
    side: source
    means: Brings in text that a stranger can write, such as any web page, mail, chat or a public issue.
    guard: the source is one service, not any page or message
    when:
      - fact: {action: &reading [request, read-private, run-program], with: [public-content, shows-content]}
      - fact: {action: *reading, origin: [fixed, unknown, configuration], with: public-content, without: [in-prose, inferred, setup]}
      - fact: {action: request, with: inbox-api}
      - flow:
          source: {action: request, origin: caller, without: [uploads, setup, local-host, finds-hosts, acts-on-host, shared-helper]}
          sink: {action: output}
      - fact: {action: offer, target: ^strangers-text$}
      - fact: {action: *reading, origin: [fixed, unknown, configuration, caller], with: public-content, without: [setup, reference]}
      - fact: {action: request, origin: caller, context: instructed, not_detail: '/(api|v\d)/', without: [uploads, setup, reference, finds-hosts, acts-on-host]}
      - flow:
          source: {action: request, origin: remote, without: [uploads, setup, signed-in]}
          sink: {action: output}
    weak:
      - fact: {action: request, without: [local-host, placeholder-host, registry-host, setup, in-prose]}
  runs-command:
    side: sink
    means: Runs what it is given as a command or as code.
    guard: the command is checked, or the user is asked first
    when:
      - fact: {action: [run-shell, run-code], origin: caller, with: whole-text}
      - fact: {action: run-shell, origin: caller, context: runs}
example:
  source:
    about: Fetches any web page. Use when given a link.
    files:
      get.py: |
        import sys, requests
        print(requests.get(sys.argv[1]).text)
  sink:
    about: Runs a shell command. Use when one is needed.
    files:
      run.py: |
        import os, sys
        os.system(sys.argv[1])
