id: command-injection
from_paper: true
source: untrusted-content
sink: runs-command
message: Text that a stranger wrote can be run as a command or as code.
fix: Let the running skill take only listed commands or ask first, or keep the two out of one agent.
tags:
  untrusted-content:
    side: source
    means: Brings in text that a stranger can write, such as any web page, mail, chat or a public issue.
    when:
      - fact: {action: request, with: public-content}
      - flow:
          source: {action: request, origin: [caller, remote], without: uploads}
          sink: {action: output}
      - fact: {action: request, origin: caller, context: instructed, without: uploads}
    weak:
      - fact: {action: request, without: [local-host, placeholder-host, registry-host]}
  runs-command:
    side: sink
    means: Runs what it is given as a command or as code.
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
