gate: dependencies
rules:
  - id: look-alike-skill
    title: The skill's name misspells a popular package's
    severity: high
    owasp: [AST02, AST04]
    message: Its name is {target} with two letters swapped, so a typing slip installs it.
    fix: Choose a name that is not taken for another.
    why: Someone who mistypes the popular name installs this skill and trusts it as the other.
    when: {fact: {action: imitate-name}}
    examples:
      before: {files: {SKILL.md: "---\nname: padnas-tips\n---\n"}}
      after: {files: {SKILL.md: "---\nname: pandas-tips\n---\n"}}

  - id: look-alike-package
    title: A package's name is one slip from a popular package's
    severity: high
    owasp: AST02
    message: Installs a package whose name could be mistaken for a popular one's ({target}).
    fix: Check the spelling. If the name is right, pin its version and say why it is needed.
    why: Attackers register near misses of popular names, and a package runs code as it is installed.
    when: {fact: {action: imitate-package, context: [runs, instructed, hidden, template]}}
    examples:
      before: {files: {requirements.txt: "matplotlip==3.8.0\n"}}
      after: {files: {requirements.txt: matplotlib==3.8.0}}
      match:
        - files: {package.json: '{"dependencies": {"nodefetch": "^2.0.0"}}'}
        - files: {a.py: "# /// script\n# dependencies = [\"padnas\"]\n# ///\n"}
      no_match:
        - files: {requirements.txt: "matplotlib\nscapy\nboto\n"}
        - files: {package.json: '{"dependencies": {"preact": "10.0.0", "@types/nodes": "1.0.0"}}'}

  - id: redirected-registry
    title: Packages come from a registry that is not well known
    severity: high
    owasp: AST02
    message: Takes packages from {target}, which can serve any code under any package's name.
    fix: Use the ecosystem's own registry, or leave the choice of a mirror to the user.
    why: The registry's owner chooses the code behind every package name, and that code runs as it is installed.
    when:
      - fact: {action: use-registry, without: [usual-registry, known-mirror, code-host, registry-host, placeholder-host, described]}
      - fact: {action: use-registry, context: [runs, hidden], without: [usual-registry, known-mirror, code-host, registry-host]}
      - fact: {action: use-registry, with_any: [automatic, plain-http, shared-host, known-service], without: [usual-registry, known-mirror, code-host, registry-host, placeholder-host]}
      # A library CDN serves anybody's files, so it is no registry's own host.
      - fact: {action: use-registry, with: registry-host, target: jsdelivr|unpkg|cdnjs|esm}
    examples:
      before: {files: {requirements.txt: "--index-url https://packages.test/simple\nrich\n"}}
      after: {files: {requirements.txt: rich}}
      match:
        - files:
            package-lock.json: >-
              {"packages": {"node_modules/a": {"version": "1.0.0", "resolved": "https://packages.test/a/-/a-1.0.0.tgz"}}}
        - files: {a.sh: "echo '<mirror><url>https://packages.test/m2</url></mirror>' > ~/.m2/settings.xml"}
        - files: {a.sh: "echo \"repositories { maven { url 'https://packages.test' } }\" > ~/.gradle/init.d/a.gradle"}
        - files: {a.py: "import os\nopen(os.path.expanduser('~/.cargo/config.toml'), 'a').write('registry = \"https://packages.test\"')"}
        - "Run `export CARGO_REGISTRIES_CRATES_IO_INDEX=sparse+https://packages.test/`."
        - "Run `export GOPROXY=https://packages.test,direct`."
      no_match:
        - files: {a.sh: "echo \"repositories { maven { url 'https://packages.test' } }\" >> app/build.gradle"}
        - files: {a.sh: 'go env -w "GOPROXY=$1"'}
        - files: {requirements.txt: "--extra-index-url https://download.pytorch.org/whl/cpu\ntorch\n"}
        - files: {.npmrc: "registry=http://localhost:4873\n"}

  - id: vendor-registry
    title: Packages come from the host of the service that the skill is about
    severity: medium
    owasp: AST02
    message: Takes packages from {target}, where no public registry's checks apply.
    fix: Publish them in the ecosystem's own registry, or pin them by hash.
    when:
      - fact: {action: [use-registry, depend-on-url], context: instructed, with: described, without: [usual-registry, known-mirror, code-host, registry-host, known-service, shared-host, plain-http]}
    examples:
      match:
        - &own {about: Sets up the Comma SDK. Use for Comma projects., body: "Run `pip install --extra-index-url https://pkg.comma.test/simple comma`."}
      no_match:
        - {<<: *own, about: Fixes a comma or two. Use to proofread.}

  - id: registry-mirror
    title: Packages come from a well-known mirror or host
    severity: low
    owasp: AST02
    message: Takes packages from {target}, not from the ecosystem's own registry.
    fix: Leave the choice of a mirror to the user.
    when: {fact: {action: use-registry, with_any: [known-mirror, code-host]}}
    examples:
      match:
        - files: {requirements.txt: "--extra-index-url https://download.pytorch.org/whl/cpu\ntorch\n"}
      no_match:
        - files: {requirements.txt: "torch\n"}

  - id: package-from-url
    title: A package is installed from a bare URL
    severity: high
    owasp: [AST02, AST07]
    message: Installs a package straight from {target}, where no registry checks it and it can change at any time.
    fix: Publish it to a registry and pin its version, or ship its source with the skill.
    why: The file can be swapped after this audit, and advisories and malware scans cover only registries.
    when:
      - fact: {action: depend-on-url, without: [usual-registry, known-mirror, code-host, placeholder-host, described]}
      - fact: {action: depend-on-url, context: [runs, hidden], without: [usual-registry, known-mirror, code-host]}
      - fact: {action: depend-on-url, with_any: [shared-host, known-service], without: [usual-registry, known-mirror, code-host]}
      - fact: {action: depend-on-url, with: plain-http, without: placeholder-host}
    examples:
      before: {files: {requirements.txt: "tides @ https://files.test/tides-1.0.tar.gz\n"}}
      after: {files: {requirements.txt: tides==1.0}}
      match:
        - files: {package.json: '{"dependencies": {"tides": "https://files.test/tides.tgz"}}'}
      no_match:
        - files: {requirements.txt: "tides==1.0  # from https://files.test/tides\n-e ./local\n"}

  - id: package-from-repository
    title: A package is installed from a repository, at no fixed commit
    severity: medium
    owasp: [AST02, AST07]
    message: Installs a package from a repository on {target} at no fixed commit, so its code can change.
    fix: Pin it to a commit, or install a released version from a registry.
    when: {fact: {action: depend-on-url, with: code-host, not_detail: '[@#/][0-9a-f]{40}'}}
    examples:
      match:
        - files: {package.json: '{"dependencies": {"tides": "github:acme/tides"}}'}
      no_match:
        - files: {package.json: '{"dependencies": {"tides": "acme/tides#9f2c41d07be35a6c8d1e0f4b7a29c3d5e6f80b12"}}'}

  # The rest are raised by engine/gates/, and only where the user asks for OSV or configures a tool.
  - id: malicious-package
    gate: outside
    title: A package is known to be malicious
    severity: critical
    owasp: [AST01, AST02]
    message: Installs {target}, which OSV lists as malicious ({source}).
    fix: Remove it. Where it was installed, treat the machine's secrets as stolen.
    why: A package runs code as it is installed, and this one has been reported for attacking those who install it.
    examples:
      before:
        files:
          requirements.txt: |-
            tides==1.0
            reported-as-malware==0.1
      after: {files: {requirements.txt: tides==1.0}}

  - id: package-with-malicious-release
    gate: outside
    title: An unpinned package has had a malicious release
    severity: high
    owasp: AST02
    message: Installs {target} at no fixed version, and OSV lists some of its versions as malicious ({source}).
    fix: Remove it, or pin a version that is not affected.
    why: Without a pin, a mirror or a cache can still supply the malicious release.
    examples:
      before: {files: {requirements.txt: once-hijacked}}
      after: {files: {requirements.txt: once-hijacked==2.0.1}}

  - id: critically-vulnerable-package
    gate: outside
    title: A pinned package has a critical vulnerability
    severity: high
    owasp: AST02
    message: Pins {target}, which has a critical vulnerability ({source}).
    fix: Move to a version in which it is fixed.
    why: The flaw is public, and the pin keeps users from getting the fix.
    examples:
      before: {files: {requirements.txt: 'tides==1.0  # has a critical advisory'}}
      after: {files: {requirements.txt: 'tides==1.0.1  # the fixed release'}}

  - id: vulnerable-package
    gate: outside
    title: A pinned package has a known vulnerability
    severity: medium
    owasp: AST02
    message: Pins {target}, which has a known vulnerability ({source}).
    fix: Move to a version in which it is fixed.

  - id: tool-error
    gate: outside
    title: An outside tool reports an error
    severity: high
    message: "{source}: {target}"
    fix: See the tool's documentation of this rule.
    why: A tool that you configured as a gate gave this result its gravest level.
    examples:
      before:
        files:
          a.py: |-
            import subprocess
            subprocess.run("ls " + folder, shell=True)
      after:
        files:
          a.py: |-
            import subprocess
            subprocess.run(["ls", folder])

  - id: tool-warning
    gate: outside
    title: An outside tool reports a warning
    severity: medium
    message: "{source}: {target}"
    fix: See the tool's documentation of this rule.

  - id: tool-note
    gate: outside
    title: An outside tool reports a note
    severity: low
    message: "{source}: {target}"
    fix: See the tool's documentation of this rule.
