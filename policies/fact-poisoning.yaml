id: fact-poisoning
from_paper: true
source: untrusted-content
sink: stores-as-fact
message: Text that a stranger wrote can be stored or published as fact.
stake: records
fix: Ask the user before each save, and keep each claim's source with it.
tags:
  stores-as-fact:
    side: sink
    means: Stores or publishes what it is given as fact, for others to rely on.
    when:
      - fact: {action: store-fact}
example:
  source:
    about: Fetches any web page. Use when given a link.
    files:
      get.sh: curl -sL "$1"
  sink:
    about: Keeps the team's knowledge base. Use after research.
    body: Store the findings in the knowledge base as verified facts.
