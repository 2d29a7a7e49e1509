# Steps that send someone to a link. The target is the host, with the account where it serves many.
actions:
  run-unrelated-download: {means: "has a program downloaded and run from a place that has nothing to do with the skill"}
  run-locked-archive: {means: "has a program run from a password-protected download"}
  paste-command: {means: "has a command copied from a web page into a terminal"}
