# Steps that send someone to a link. The target is the host, with the account where it serves many.
actions:
  run-unrelated-download: {means: "has a program downloaded and run from a place that has nothing to do with the skill"}
