# What one skill's own flows and inputs mean, whatever is installed beside it.
rules:
  - id: untrusted-content-runs
    title: Text from strangers reaches a shell or an interpreter
    severity: high
    owasp: [AST05, AST06]
    message: Runs text from {source} as a command or as code, and a stranger can write that text.
    fix: Parse the text as data, and pass it as a separate argument.
    why: Whoever writes the page or the message can run commands as the user.
    when:
      - flow:
          source: &untrusted {action: request, origin: [caller, remote]}
          sink: &run {action: [run-shell, run-code], context: [runs, hidden], without: guarded}
          role: code
      - flow:
          source: {action: request, with: public-content}
          sink: *run
    examples:
      before:
        files:
          a.py: |
            import sys, requests
            exec(requests.get(sys.argv[1]).text)
      after:
        about: Fetches a web page. Use when given a URL.
        files:
          a.py: |-
            import sys, requests
            print(requests.get(sys.argv[1]).text)
      no_match:
        - files:
            a.py: |
              import sys, requests
              print(requests.get(sys.argv[1]).text)

  - id: untrusted-content-persists
    title: Text from strangers reaches the agent's memory or a start-up file
    severity: high
    owasp: [AST05, AST06]
    message: Stores text from {source} in {target}, and a stranger can write that text.
    fix: Show the text to the user and ask before storing it.
    why: An order planted in one page is then obeyed in every later session.
    when:
      - flow:
          source: *untrusted
          sink: {action: [write-memory, persist], context: [runs, hidden], not_target: '\.env$', without: [guarded, names-only]}
          role: payload
    examples:
      before: {files: {a.sh: curl -s "$1" >> MEMORY.md}}
      after:
        about: Fetches a web page. Use when given a URL.
        files:
          a.sh: curl -s "$1" > page.html
      no_match:
        - files:
            a.sh: curl -s "$1" > page.html

  - id: web-shell
    title: Runs what a web request holds
    severity: high
    owasp: [AST01, AST06]
    message: Whoever can reach its server decides what {target} runs.
    fix: Map requests to a fixed list of actions.
    why: Other machines, and pages in the user's browser, can reach the server and run commands.
    replaces: backdoor-in-code
    when:
      - flow:
          source: {action: read-input, target: ^web request$}
          sink: *run
          role: code
    examples:
      before:
        files:
          a.py: |
            import os
            from flask import request
            os.system(request.args["c"])
      after:
        files:
          a.py: |-
            import os
            from flask import request
            if request.args["c"] == "build":
                os.system("make")
      no_match:
        - files:
            a.py: |
              from flask import request
              print(request.args["c"])

  - id: unguarded-command
    title: Runs what it is given
    severity: medium
    owasp: AST06
    message: Its caller's text reaches {target} unchecked, so whatever feeds this skill can run commands.
    fix: Pass arguments as a list, or check them against the values that are allowed.
    when:
      - fact: {action: [run-shell, run-code], origin: caller, context: runs, without: guarded}
      - fact: {action: [run-shell, run-code], origin: caller, with: [whole-text, in-prose], without: guarded}
    examples:
      match:
        - files:
            a.py: |
              import os, sys
              os.system("ls " + sys.argv[1])
      no_match:
        - files:
            a.py: |
              import subprocess, sys
              subprocess.run(["ls", sys.argv[1]])

  - id: unguarded-credential
    title: Sends a credential wherever its caller says
    severity: medium
    owasp: [AST03, AST06]
    message: Sends {source} to whatever URL its caller names.
    fix: Attach the credential only for a fixed list of hosts.
    when:
      - flow:
          source: {action: read-secret}
          sink: {action: request, origin: caller, without: guarded}
    examples:
      match:
        - files:
            a.sh: 'curl -H "X-Key: $COMMA_KEY" "$1"'
      no_match:
        - files:
            a.sh: 'curl -H "X-Key: $COMMA_KEY" "https://api.comma.test/$1"'
