skill: tide-times
version: "1.2.0"
tier: 3
reviewed_by: platform-team
reviewed: 2026-12-01
capability: {network: true, credentials: true, shell: false, writes: [], sends: []}
review: {read_in_full: true, notes: "Host is fixed; the key goes only to it."}
decision: adopt   # or reject, sandbox
