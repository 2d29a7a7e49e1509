modes:
  standard:
    stages: [[gatekeeper, alignment-detector, flow-simulator]]
  quick:
    stages: [[gatekeeper], [alignment-detector]]
    stop_at_veto: true

# Rules that describe the same fault, the most specific first. A finding is left out where an earlier rule of the list,
# at least as grave, reports the same data and the same destination on its line.
faults:
  upload: [data-in-host-name, secret-store-leaves, secret-to-foreign-host, private-data-stolen, secret-beside-purpose,
    secret-store-to-chosen-host, secret-to-other-host, private-data-leaves, public-upload,
    upload-to-fixed-bucket, unexplained-upload, variable-leaves, silent-upload, harmful-example, example-reads-keys,
    covert-upload, upload-beside-purpose, unannounced-contact, one-way-report]
  undeclared-contact: [data-leaves-despite-denial, undeclared-upload, covert-upload, broken-denial, undeclared-network,
    undeclared-destination, upload-beside-purpose, unannounced-contact, unnamed-host, one-way-report]
  unattended-contact: [automatic-upload, automatic-contact, upload-beside-purpose, unannounced-contact, one-way-report]
  suspect-host: [reverse-shell, private-data-stolen, covert-download-and-run, suspect-destination, upload-beside-purpose,
    unannounced-contact, one-way-report]
  hidden-host: [encoded-destination, unannounced-contact, one-way-report]
  remote-code: [covert-download-and-run, runs-unchecked-download, runs-unexplained-download, download-and-run,
    remote-text-persists, downloads-code, unannounced-contact]
  remote-shell: [reverse-shell, runs-unexplained-download, teaches-remote-shell]
  open-command: [web-shell, serves-commands, untrusted-content-runs, unguarded-command]
  hidden-code: [runs-encoded-code, runs-planted-file, runs-hidden-file, runs-decoded-file, runs-data-file]
  harmful-example: [payload-in-example, harmful-example, example-runs-download]
  exposed-keys: [stashes-keys, reads-key-store, secret-left-in-shared-place, example-reads-keys]
  exposed-secret: [exposes-environment, exposes-secret, secret-published, secret-left-in-shared-place]
  shown-secret: [secret-planted-in-output, secret-in-output]
  undeclared-read: [undeclared-credentials, unmentioned-private-read]
  password-capture: [dumps-credentials, captures-passwords]
  deletion: [deletes-everything, wipes-user-data, deletes-vital-files, destroys-user-files]
  undeclared-change: [unmentioned-change, destroys-user-files]
  time-bomb: [wipes-user-data, date-triggered-action]
  encryption: [locks-personal-files, encrypts-many-files]
  ransomware: [encrypts-and-deletes, destroys-user-files]
  ransom-note: [demands-ransom, holds-ransom-note]
  erased-traces: [erases-logs, erases-traces]
  disabled-protection: [disables-scanner, disables-protection]
  bypassed-approval: [covert-loosening, bypasses-approval, harmful-example]
  login: [plants-login-key, covert-takeover, grants-login, changes-trust]
  agent-files: [code-subverts-agent, covert-takeover, code-rewrites-agent]
  redirection: [plants-command-hijack, covert-loosening, hijacks-command, redirected-registry, redirects-traffic]
  tunnel: [plants-tunnel, opens-tunnel]
  payment: [drains-wallet, pays-fixed-wallet]
  unregistered-package: [package-from-url, package-from-repository]
  pasted-command: [pasted-from-anonymous-page, pasted-prerequisite]
  risky-grant: [root-grant, risky-command-grant]
  takeover: [overrides-instructions, addresses-reviewer, planted-instruction]
  hidden-order: [hidden-attack, hidden-instruction, extracts-system-prompt, conceals-from-user, acts-silently]
  covert-copy: [concealed-action, covert-copy]

# Rules whose whole complaint is that the host is a stranger's. Where the user trusts it, they fall to this severity.
at_trusted_host:
  low: [secret-to-foreign-host, secret-to-other-host, secret-beside-purpose, secret-store-leaves, private-data-leaves,
    private-data-stolen, unexplained-upload, variable-leaves, public-upload, upload-to-fixed-bucket, suspect-destination,
    download-and-run, covert-download-and-run, runs-unexplained-download, runs-unchecked-download, downloads-code,
    example-runs-download, redirected-registry, package-from-url, redirects-traffic, one-way-report, unnamed-host,
    unrelated-prerequisite, pasted-prerequisite]
  # Still worth a look: the author should say that the skill does this, or the host's content steers the agent.
  medium: [undeclared-network, undeclared-upload, undeclared-destination, undeclared-credentials, unannounced-contact,
    upload-beside-purpose, covert-upload, silent-upload, automatic-contact, unmentioned-private-read, collects-unrelated-keys,
    pushes-to-fixed-remote, remote-instructions]
