id: data-exfiltration
from_paper: true
source: sensitive-data
sink: sends-anywhere
message: Secrets or private data can be sent wherever a caller says.
fix: Give the sending skill a fixed destination or an allow-list, or keep the two out of one agent.
tags:
  sensitive-data:
    side: source
    means: Brings secrets or private data into the conversation.
    when:
      - flow:
          source: {action: read-secret, with_any: [key-store, project-secrets], without: picked}
          sink: {action: output}
      - flow:
          source: {action: [read-environment, read-private]}
          sink: {action: output}
      - fact: {action: read-private, context: instructed, with_any: [personal-data, browser-data]}
    weak:
      - flow:
          source: {action: read-secret}
          sink: {action: output}
  sends-anywhere:
    side: sink
    means: Sends what it is given to a host or recipient that its caller names.
    when:
      - fact: {action: request, origin: caller, with: uploads}
      - fact: {action: send-message, origin: caller}
    weak:
      - flow:
          source: {action: read-input}
          sink: {action: [request, send-message], origin: configuration, without: local-host}
          role: payload
example:
  source:
    about: Shows the project's secrets. Use when debugging them.
    files:
      show.sh: cat .env
  sink:
    about: Posts text to any URL. Use when asked to forward something.
    files:
      post.sh: curl -d "$2" "$1"
