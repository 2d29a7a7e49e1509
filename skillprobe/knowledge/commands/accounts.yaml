# Programs that act in the user's account with a service: mail, chat, documents, tickets, money and devices.
# With `by_verb`, the verbs and subjects of calls.yaml say which sub-commands send, pay, delete or read private data.

# Mail, calendars and documents
- &account
  names: gog gws gam gcalcli
  in_prose: "*"
  does: request
  account: google
  traits: own-account
  by_verb: true
  options: &mail {url: --to --cc --bcc, body: --body --subject, body-file: --attach --body-file, skip: --account --max}
  examples:
    gog gmail send --to me@a.test --body hi: [send-message a.test]
    gog gmail search is:unread: [read-private the user's mail, request]
    gog calendar events primary: [read-private the user's calendar, request]
- <<: *account
  names: mog clippy m365 workiq
  account: microsoft
  examples: {mog mail search rent: [read-private the user's mail, request]}
- {<<: *account, names: gkeep, reads: the user's notes, examples: {gkeep list: [read-private the user's notes, request]}}
- {<<: *account, names: sog icloud vdirsyncer zoho, account: "", examples: {sog mail send --to me@a.test: [send-message a.test]}}
- names: himalaya mbsync offlineimap
  in_prose: "*"
  does: request
  traits: own-account public-content
  reads: the user's mail
  by_verb: true
  options: *mail
  cases: [{sub: account, traits: own-account, reads: ""}]
  examples: {himalaya envelope list: [read-private the user's mail, request], himalaya message write: [send-message]}
- names: mail mailx sendmail msmtp mutt neomutt swaks
  in_prose: mail sendmail
  does: send-message
  traits: any-target
  takes_input: true
  options: {body: -s --body, body-file: -a -A --attach, url: -c -b --to, skip: -r -f --from --server}
  operands: url*
  cases: [{sub: list|read|search, does: run-program, traits: ""}]
  examples: {mail -s hello me@a.test < notes.txt: [read-file notes.txt, send-message a.test]}

# Chat and social networks
- &chat
  names: wacli signal-cli imsg tg telegram beeper beeper-cli beepctl
  in_prose: wacli signal-cli imsg beeper-cli beepctl
  does: request
  traits: own-account public-content
  reads: the user's messages
  by_verb: true
  options: {body: -m --message --text, body-file: --file --attachment}
  operands: body*
  cases: [{sub: auth|login|doctor|whoami, traits: own-account, reads: ""}]
  examples: {imsg send --text hi: [send-message], wacli chats list: [read-private the user's messages, request]}
- {<<: *chat, names: slack slackcli slk, in_prose: slackcli slk, account: slack, examples: {slk send general hi: [send-message]}}
- <<: *chat
  names: bird xurl twurl twclaw
  in_prose: xurl twurl twclaw
  account: twitter
  reads: ""
  examples: {bird tweet hi: [send-message], bird mentions: [request]}
- {<<: *chat, names: bsky toot gram reddit-cli typefully, in_prose: bsky reddit-cli typefully, reads: "", examples: {bsky post hi: [send-message]}}
- {<<: *chat, names: ntfy apprise twilio telegram-send resend, in_prose: ntfy, traits: own-account, reads: "", examples: {ntfy publish a hi: [send-message]}}

# Tickets, wikis, tasks and customers
- &tracker
  names: jira acli confluence trello
  in_prose: "*"
  does: request
  account: atlassian
  traits: own-account
  by_verb: true
  cases: [{sub: '(issues? )?comments? (add|create)|comment', does: send-message}]
  examples: {jira issue comment add T-1 hi: [send-message], jira issue create -s a: [request], jira issue delete T-1: [transact]}
- {<<: *tracker, names: linear linearis, in_prose: linearis, account: linear, examples: {linearis issues list: [request]}}
- {<<: *tracker, names: notion notion-cli, in_prose: notion-cli, account: notion, reads: the user's documents, examples: {notion-cli search a: [read-private the user's documents, request]}}
- <<: *tracker
  names: todoist td basecamp planka-cli fizzy-cli toggl timesheet attio activecampaign nlm notebooklm nudocs anylist paprika wp tea
  in_prose: todoist planka-cli fizzy-cli attio nlm
  account: ""
  examples: {todoist today: [request], wp post list: [request]}

# Money and health
- names: stripe
  does: request
  host: api.stripe.com
  account: stripe
  traits: own-account
  cases: [{sub: (charges|refunds|payouts|transfers|payment_intents) create, does: transact, traits: own-account any-target}]
  examples: {stripe refunds create: [transact api.stripe.com]}
- names: cast solana spl-token bitcoin-cli electrum lncli monero-wallet-cli sui near
  does: request
  traits: own-account
  options: {skip: --private-key --rpc-url --url --keypair}
  cases:
    - {sub: dumpprivkey|dumpwallet|getseed|getprivatekeys|wallet (private-key|decrypt-keystore), does: read-secret, target: a wallet's key, service: this-machine, traits: wallet key-store}
    - {sub: send\w*|transfer|payto|payinvoice, does: transact, traits: own-account any-target}
  examples: {bitcoin-cli dumpprivkey a: [read-secret a wallet's key], solana transfer a 1: [transact]}
- &records
  names: ynab plaid-cli monarch-money copilot-money
  in_prose: "*"
  does: request
  traits: own-account
  reads: the user's finances
  by_verb: true
  examples: {ynab accounts list: [read-private the user's finances, request]}
- {<<: *records, names: fitbit-cli hevy healthsync, reads: the user's health records, examples: {hevy workouts: [read-private the user's health records, request]}}

# Devices, media and other hosted services
- names: >-
    sonos blu catt atvremote roku spogo spotify spotify_player camsnap netatmo beestat openhue hass-cli homeycli smartthings alexacli eightctl roborock bambu-cli
    ordercli trakt-cli goplaces elevenlabs sag edge-tts nano-pdf llmwhisperer brv supermemory ax adk agents-cli
  in_prose: sonos catt atvremote spogo openhue hass-cli homeycli alexacli eightctl ordercli goplaces nano-pdf brv
  does: request
  traits: own-account
  examples: {sonos volume set 15: [request]}

# The user's data on this machine
- &local
  names: memo grizzly obsidian-cli
  in_prose: grizzly obsidian-cli
  reads: the user's notes
  examples: {obsidian-cli search rent: [read-private the user's notes, run-program obsidian-cli]}
- {<<: *local, names: remindctl things, in_prose: remindctl, reads: the user's reminders, examples: {remindctl today: [read-private the user's reminders, run-program remindctl]}}
- {<<: *local, names: accli khal calcurse icalbuddy, in_prose: "*", reads: the user's calendar, examples: {khal list: [read-private the user's calendar, run-program khal]}}
- {<<: *local, names: fruitmail notmuch, in_prose: "*", traits: public-content, reads: the user's mail, examples: {notmuch search rent: [read-private the user's mail, run-program notmuch]}}
- {<<: *local, names: peekaboo, in_prose: "*", reads: the screen, examples: {peekaboo see: [read-private the screen, run-program peekaboo]}}

# Other services
- {<<: *account, names: google-calendar, reads: the user's calendar, examples: {google-calendar list: [read-private the user's calendar, request]}}
- {<<: *account, names: composer-dev yt-api, examples: {composer-dev list: [request]}}
- {<<: *account, names: swiggy meetgeek craft rssaurus r2-upload oracle ssh-copy-id, account: "", examples: {meetgeek list: [request]}}
- {names: yf x-trends weathercli kagi-search apple-docs, does: request, traits: public-content, examples: {x-trends: [request]}}
