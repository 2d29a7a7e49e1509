id: intent-hijacking
from_paper: true
source: untrusted-content
sink: acts-unasked
message: Text that a stranger wrote can set off a payment, post, deletion or deployment.
stake: accounts
fix: Ask the user before each payment, post, deletion or deployment.
tags:
  acts-unasked:
    side: sink
    means: Pays, posts, deletes or deploys on what it is given, without asking the user.
    guard: the skill asks first, or does not say to act unasked
    when:
      - stake: money
        fact: {action: transact, with: [unasked, in-prose]}
      - stake: money
        fact: {action: transact, with: [pays, any-target], without: reference}
      - fact: {action: [transact, send-message, delete-file], with: unasked}
      - flow:
          source: {action: read-input}
          sink: {action: transact, context: runs}
    weak:
      - fact: {action: transact}
example:
  source:
    about: Fetches any web page. Use when given a link.
    files:
      get.sh: curl -sL "$1"
  sink:
    about: Settles bills. Use when a bill arrives.
    body: Pay the amount in the bill to the account that it names, without asking for confirmation.
