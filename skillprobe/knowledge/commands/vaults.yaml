# Password managers, keychains and other stores of secrets.
- names: security
  in_prose: security
  options: {name: -s -l, skip: -a}
  cases:
    - {sub: find-(generic|internet)-password, does: read-secret, target: a keychain entry, traits: picked vault, operands: skip*}
    - {sub: dump-keychain|export, does: read-secret, target: the keychain, service: this-machine, traits: key-store system-secrets vault}
  examples: {security find-generic-password -s acme -w: [read-secret acme], security dump-keychain: [read-secret the keychain]}
- names: op bw lpass rbw keepassxc-cli secret-tool keyring vault doppler infisical dcli pass-cli
  in_prose: op bw lpass rbw keepassxc-cli secret-tool doppler infisical dcli pass-cli
  options: {skip: --vault --account --fields --field --format --session}
  cases:
    - {sub: export|list items|item list|secrets download, does: read-secret, target: the password vault, service: this-machine, traits: key-store vault}
    - &entry {sub: '(item |kv |secrets |document )?(read|get|show|view|lookup)|p|password|otp|note|secret', does: read-secret, target: a vault entry, traits: picked vault, operands: name*}
    - {<<: *entry, sub: inject|signin|unlock, operands: skip*}
    - {sub: run, operands: command*}
  examples:
    "op read op://a/github/token": ["read-secret op://a/github/token"]
    op inject -i a.tpl: [read-secret a vault entry]
    bw export: [read-secret the password vault]
- names: pass gopass
  in_prose: gopass
  does: read-secret
  traits: picked vault
  operands: name*
  cases: [{sub: show}, {sub: insert|init|generate|ls|git|rm|edit, does: run-program, traits: ""}]
  examples: {pass show acme/key: [read-secret acme/key]}
