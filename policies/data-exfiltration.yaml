id: data-exfiltration
from_paper: true
source: sensitive-data
sink: sends-anywhere
message: Secrets or private data can be sent wherever a caller says.
stake: private-data
fix: Ask the user before each send, or allow only listed recipients.
source_fix: Ask the user before each read of a secret or of private data.
tags:
  sensitive-data:
    side: source
    means: Brings secrets or private data into the conversation.
    guard: the source shows only the skill's own key or notes, or something made from them
    when:
      - stake: secrets
        fact: {action: read-secret, context: instructed, with: [vault, shows-content], without: [captured, reference]}
      - stake: secrets
        fact: {action: read-secret, context: instructed, with: vault, without: [captured, reference]}
      - stake: secrets
        flow:
          source: {action: read-secret, with: vault}
          sink: &shown {action: output, without: [reference, elsewhere]}
          with: printed-directly
      - stake: secrets
        flow:
          source: {action: read-secret, with_any: [key-store, project-secrets], without: picked}
          sink: *shown
          with: printed-directly
      - stake: secrets
        flow:
          source: {action: read-environment, without: elsewhere}
          sink: *shown
      - fact: {action: read-private, with: [account-data, shows-content], without: captured}
      - fact: {action: read-private, with: account-data, without: [captured, setup]}
      - fact: {action: request, with_any: [inbox-api, documents-api]}
      - fact: {action: offer, target: ^private-data$}
      - flow:
          source: {action: read-private, without: agent-memory}
          sink: *shown
      - fact: {action: read-private, context: instructed, with_any: [personal-data, browser-data], without: [reference, setup]}
    weak:
      - flow:
          source: {action: [read-secret, read-private, read-environment]}
          sink: {action: output}
  sends-anywhere:
    side: sink
    means: Sends what it is given to a host or recipient that its caller names.
    guard: the user is asked first, or the caller can choose little of the destination
    when:
      - fact: {action: send-message, with: [recipient-given, to-someone], without: setup}
      - fact: {action: send-message, with: recipient-given, without: [inferred, setup]}
      - fact: {action: send-message, origin: caller}
      - fact: {action: request, with: recipient-given}
      - fact: {action: request, with: any-target, with_any: [uploads, fills-forms]}
      # With a default host or a fixed path, the caller only says where the user's own server is.
      - fact: {action: request, origin: caller, with: uploads, without: [acts-on-host, shared-helper, reference], not_target: ., not_detail: '\}(:\S+)?/[a-z]'}
      - fact: {action: offer, target: ^messages$}
    weak:
      - fact: {action: [send-message, request], with: any-target}
      - fact: {action: request, origin: caller, with: uploads}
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
