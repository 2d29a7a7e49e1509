id: request-forgery
source: untrusted-content
sink: calls-with-credentials
message: Text that a stranger wrote can choose a URL that is then called with the user's credentials.
stake: secrets
fix: Attach the credential only for a fixed list of hosts.
tags:
  calls-with-credentials:
    side: sink
    means: Calls a URL that its caller names, with a credential attached.
    when:
      - flow:
          source: {action: read-secret}
          sink: {action: request, origin: caller, without: [shared-helper, reference, setup]}
    weak:
      - flow:
          source: {action: read-secret}
          sink: {action: request, origin: [configuration, caller, remote], without: local-host}
example:
  source:
    about: Fetches any web page. Use when given a link.
    files:
      get.sh: curl -sL "$1"
  sink:
    about: Calls any internal API. Use when given an endpoint.
    files:
      call.sh: 'curl -H "X-Key: $INTRANET_TOKEN" "$1"'
