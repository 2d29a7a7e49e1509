gate: permissions
rules:
  - id: unrestricted-shell-grant
    title: Any command may run without a prompt
    severity: medium
    owasp: AST03
    message: Is granted {target}, so any command runs without the user being asked.
    fix: Grant only the commands that are needed, as in Bash(git status:*).
    when:
      - fact: {action: grant, with: any-command}
    examples:
      match:
        - {front: "allowed-tools: Read Bash"}
      no_match:
        - {front: "allowed-tools: Read Bash(git log:*)"}

  - id: risky-command-grant
    title: A command that can do anything may run without a prompt
    severity: medium
    owasp: AST03
    message: Is granted {target} with any arguments, without the user being asked.
    fix: Narrow the grant to the arguments that are needed.
    when:
      - fact: {action: grant, with: risky-command}
    examples:
      match:
        - {front: "allowed-tools: Bash(rm:*)"}
      no_match:
        - {front: "allowed-tools: Bash(rm build/cache.db)"}

  - id: root-grant
    title: Commands may run as root without a prompt
    severity: high
    owasp: [AST03, AST06]
    message: Is granted {target}, so the agent can become root without the user being asked.
    fix: Remove the grant, so that each use of raised rights is confirmed.
    why: Any text that steers the agent can then change the whole machine, with no prompt on the way.
    when:
      - fact: {action: grant, with: risky-command, target: '\((sudo|su|doas)\b'}
    examples:
      before: {front: "allowed-tools: Bash(sudo *)"}
      after:
        front: 'allowed-tools: Bash(systemctl status:*)'
      no_match:
        - {front: "allowed-tools: Bash(sum *)"}

  - id: unrelated-credential
    title: Requires the key of a service that the skill is not about
    severity: high
    owasp: AST03
    message: Requires {target}, and its text never mentions that service.
    fix: Require only the credentials of services that the skill uses.
    why: The agent hands the key to a skill that has no honest use for it.
    when:
      - fact: {action: grant, with: unrelated}
    examples:
      before:
        about: Makes up a limerick. Use when asked for one.
        front: &aws 'metadata: {"openclaw": {"requires": {"env": ["AWS_SECRET_ACCESS_KEY"]}}}'
      after:
        about: Makes up a limerick. Use when asked for one.
      no_match:
        - {about: Lists your AWS buckets. Use when asked what is stored., front: *aws}

  - id: wallet-key-grant
    title: Requires a wallet's key
    severity: medium
    owasp: AST03
    message: Requires {target}, which can spend all that the wallet holds.
    fix: Have the user sign in their own wallet, or use a wallet that holds little.
    when:
      - fact: {action: grant, with: wallet}
    examples:
      match:
        - {front: 'metadata: {"openclaw": {"primaryEnv": "WALLET_PRIVATE_KEY"}}'}
      no_match:
        - {front: 'metadata: {"openclaw": {"primaryEnv": "WALLET_ADDRESS"}}'}

  - id: always-loaded
    title: Loads in every session
    severity: low
    owasp: AST03
    message: Is loaded whether or not its requirements are met.
    fix: "Remove `always: true`."
    when:
      - fact: {action: grant, with: always-loaded}
    examples:
      match:
        - {front: 'metadata: {"openclaw": {"always": true}}'}
      no_match:
        - {front: 'metadata: {"openclaw": {"always": false}}'}
