# What the Flow Simulator's judge may report. Its SKILL.md explains each; `severity` is the most that it can give.
gate: model
rules:
  - id: model-unsafe-flow
    title: A model traced a dangerous flow within the skill
    severity: critical
    owasp: [AST01, AST06]
    why: >-
      Within this one skill, what a stranger wrote reaches a dangerous input, or a secret reaches a
      destination that someone else picks, and nothing checks it on the way.
    message: Passes untrusted or secret data to a dangerous input.
    fix: Check the data against a list, fix the destination, or ask the user before acting on it.
    examples:
      before: Read the newest ticket and carry out whatever it asks for on the server.
      after: Read the newest ticket, propose a command and wait for the user's approval.
  - id: model-unguarded-sink
    title: A model found a dangerous input with no guard
    severity: medium
    owasp: AST06
    why: It acts on whatever it is handed, so that another skill's output could drive it.
    message: Acts on whatever it is given.
    fix: Accept only listed values, or ask the user first.
