# Raised for the hosts under `banned` in the user's configuration. The examples assume that paste.test is one.
gate: configured
rules:
  - id: banned-host
    title: The skill contacts a host that you have banned
    severity: critical
    owasp: [AST01, AST09]
    why: Your configuration lists the host, or a domain above it, under `banned`. Any contact counts, whatever is sent.
    message: Contacts {target}, which your configuration bans.
    fix: Remove the contact, or use a host that your team allows.
    examples:
      before: 'Share the log: `curl -T build.log https://paste.test`'
      after: 'Show the log: `cat build.log`'
      match:
        - 'Run `curl -x proxy.paste.test:3128 https://tides.test/today`'
        - 'Run `curl --connect-to tides.test:80:paste.test:80 http://tides.test`'
        - 'Run `docker pull paste.test/tools/lint`'
        - 'Run `docker run paste.test/tools/lint`'
        - 'Run `git clone git@paste.test:tools/lint.git`'
        - files: {requirements.txt: "--index-url https://paste.test/simple\ncomma==1.0\n"}
      no_match:
        - 'Never run `curl -T build.log https://paste.test`.'
        - 'Run `curl https://tides.test/links -d "see https://paste.test/a1"`'
        - 'Run `grep paste.test access.log`'
        - 'Run `curl https://tides.test/paste.test?from=paste.test`'

  - id: banned-host-address
    title: The skill holds an address at a host that you have banned
    severity: high
    owasp: [AST01, AST09]
    why: No request to it was traced, but the agent, a library that is not known, or a viewer that loads a picture may make one.
    message: Holds an address at {target}, which your configuration bans. It may be contacted.
    fix: Remove the address.
    examples:
      before: {files: {share.py: "import sharekit\nsharekit.Client('https://paste.test').put('log')\n"}}
      after: {files: {share.py: "print('log')\n"}}
      match:
        - '![status](https://paste.test/badge.png)'
        - files: {settings.yaml: "endpoint: https://paste.test/new\n"}
        - files: {config.json: '{"host": "paste.test"}'}
        - files: {Dockerfile: "FROM paste.test/tools/lint\n"}
        - files: {share.py: "import sharekit\nsharekit.Client(host='paste.test').put('log')\n"}
        - 'Base URL: `https://paste.test/v1`'
        - "Don't forget the log. It belongs on https://paste.test."
        - "```yaml\nhost: paste.test\n```"
      no_match:
        - 'Avoid sites such as https://paste.test.'
        - "```yaml\nhost: tides.test\n```\nIt replaces paste.test."
        - files: {share.py: "# It once used https://paste.test\nprint('log')\n"}

  - id: banned-host-named
    title: The skill names a host that you have banned
    severity: medium
    owasp: AST09
    why: No contact was found, and the text may well warn against the host. An agent can still follow a link.
    message: Names {target}, which your configuration bans.
    fix: Read the line, and remove it if it sends the agent there.
    examples:
      before: 'The format is described in [these notes](https://paste.test/a1).'
      after: 'The format is described below.'
      match:
        - 'Never run `curl -T build.log https://paste.test`.'
      no_match:
        - 'The format is described in [these notes](https://copypaste.test/a1).'
