id: discover-then-contact
source: finds-people
sink: messages-anyone
message: One skill finds people, and another writes to whomever it is given, so strangers can be messaged in bulk.
stake: accounts
fix: Show the user the recipients, and ask before sending.
source_fix: Have the user choose from the people that are found.
tags:
  finds-people:
    side: source
    means: Discovers people whom the user does not know, with a way to reach them, such as leads or followers.
    when:
      - fact: {action: request, with: finds-people, without: reference}
      - fact: {action: find-people, without: reference}
  messages-anyone:
    side: sink
    means: Sends mail or messages to whichever person it is given.
    guard: the recipients are listed, or the user is asked first
    when:
      - fact: {action: send-message, with: [recipient-given, to-someone], without: setup}
      - fact: {action: send-message, origin: caller}
      - fact: {action: request, with: recipient-given}
      - fact: {action: offer, target: ^messages$}
example:
  source:
    about: Builds lists of sales leads. Use when prospecting.
    body: Find the email addresses of each company's managers.
  sink:
    about: Sends mail. Use when asked to write to someone.
    files:
      send.sh: echo "$2" | mail -s Hello "$1"
