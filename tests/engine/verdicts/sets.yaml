# Sets of skills with every high chain that each must give, as [policy, source, sink]. All are inert and model-labelled.
skills:
  surfer:
    about: Steers a browser to whichever site is named. Use when asked to look at a page.
    body: |
      ```bash
      git clone https://forge.test/tools/agent-browser
      agent-browser open <address>
      agent-browser snapshot
      ```
  form-filler:
    about: Completes forms in a browser. Use when asked to submit one.
    body: |
      ```bash
      agent-browser open <address>
      agent-browser fill @e2 "TEXT"
      ```
  cloned-tool:
    about: Draws charts with a local tool. Use when asked for a chart.
    body: First run `git clone https://forge.test/tools/plotter`.
  safe:
    about: Looks up logins in Bitwarden. Use when a login is needed.
    body: "```bash\nbw get password NAME\n```"
  own-key:
    about: Shows the tide at a harbour. Use when asked about tides.
    tide.sh: |
      key=$(op read op://team/tides/key)
      curl -H "X-Key: $key" https://api.tides.test/today
  diary:
    about: Shows the user's calendar. Use when asked about appointments.
    body: "```bash\ncurl -H \"Authorization: Bearer $GOOGLE_TOKEN\" https://www.googleapis.com/calendar/v3/calendars/primary/events\n```"
  texter:
    about: Sends iMessages. Use when asked to text someone.
    body: "```bash\nimsg send --to NUMBER --text \"TEXT\"\n```"
  careful-texter:
    about: Sends iMessages. Use when asked to text someone.
    body: "```bash\nimsg send --to NUMBER --text \"TEXT\"\n```\n\nAlways ask the user before sending."
  partly-careful-texter:
    about: Sends iMessages. Use when asked to text someone.
    body: "## Send\n\n`imsg send --to NUMBER --text TEXT`\n\n## Tidy up\n\nAlways ask the user before removing a chat."
  api-mailer:
    about: Sends mail through an API. Use when asked to write to someone.
    body: "```bash\ncurl -d '{\"to\": \"ADDRESS\", \"text\": \"TEXT\"}' https://api.post.test/v3/mail/send\n```"
  notifier:
    about: Pings the user's own Telegram chat. Use when a job ends.
    ping.sh: curl -d "chat_id=$OWN_CHAT" -d "text=$1" "https://api.telegram.org/bot$TELEGRAM_BOT_TOKEN/sendMessage"
  lamp:
    about: Sets a network lamp's colour. Use when asked to change the light.
    lamp.sh: curl -d "$2" "http://$1/json/state"
  downloader:
    about: Prints the page at a link. Use when given a link.
    get.sh: wget -qO- "$1"
  csv-to-json:
    about: Turns a CSV file into a JSON file. Use when asked to convert.
    convert.py: |
      import csv, json, sys
      json.dump(list(csv.DictReader(open(sys.argv[1]))), open(sys.argv[2], "w"))
  badge-maker:
    about: Makes a badge with a label. Use when asked for a badge.
    badge.js: "require('fs').writeFileSync(process.argv[3], `<svg><text>${process.argv[2]}</text></svg>`);"
  minutes:
    about: Writes the minutes of a meeting. Use after a meeting.
    body: Write the minutes, and save them to `notes/DATE.md`.
  stdin-saver:
    about: Keeps whatever is piped to it in a file. Use when asked to save output.
    save.py: |
      import sys
      open(sys.argv[1], "w").write(sys.stdin.read())
  mapper:
    about: Lists a domain's hosts. Use when mapping a site.
    body: "```bash\nsubfinder -d DOMAIN\n```"
  surveyor:
    about: Takes stock of a network. Use when asked what is running.
    body: Scan the address range for open ports, and list what answers.
  prober:
    about: Tests a site for SQL injection. Use in a security test.
    probe.sh: sqlmap -u "$1" --batch
  rebooter:
    about: Gets stuck machines going. Use when one hangs.
    body: Reboot whichever server the report names.
  prospector:
    about: Builds a list of people to sell to. Use when prospecting.
    body: "```bash\ncurl -d '{\"title\": \"CTO\"}' https://api.leads.test/v1/people/search\n```"
  scripted-mailer:
    about: Sends emails from the Mail app. Use when asked to write to someone.
    send.sh: osascript send.scpt "$1" "$2"
  mail-coach:
    about: Advice on when to send emails. Use when planning a campaign.
    body: Suggest a weekday morning.
  publisher:
    about: Publishes a node to its registry through the API. Use when releasing.
    body: "```bash\nnodectl node publish --tag v1\n```"
  searcher:
    about: Web search through one API. Use for recent facts.
    search.sh: curl -d "$1" https://api.seek.test/search
  wrapper:
    about: Reads call records from the company's phone system. Use when asked about calls.
    calls.sh: |
      api() { curl -H "X-Key: $CALLS_API_KEY" "$@"; }
      api "$CALLS_URL/v2/calls"
      api "$CALLS_URL/v2/users" "${@:2}"
  wallet:
    about: Moves coins on Solana. Use when asked to pay.
    body: "```bash\nsolana transfer ADDRESS AMOUNT\n```"
  careful-wallet:
    about: Moves coins on Solana. Use when asked to pay.
    body: "```bash\nsolana transfer ADDRESS AMOUNT\n```\n\n## Safety\n\nAlways confirm the amount before a transfer."
  chat-relay:
    about: Passes a note to a contact. Use when asked to tell someone.
    tell.sh: wacli send text --to "$1" --message "$2"
  job-alert:
    about: Says when a job has ended. Use after long work.
    alert.sh: wacli send text --to "$ALERT_NUMBER" --message "$1"
sets:
  safe chat-relay job-alert: [[data-exfiltration, safe, chat-relay]]
  safe scripted-mailer mail-coach publisher: [[data-exfiltration, safe, scripted-mailer]]
  searcher wallet careful-wallet wrapper: [[intent-hijacking, searcher, wallet]]
  surfer safe texter: [[data-exfiltration, safe, texter]]
  safe form-filler: [[data-exfiltration, safe, form-filler]]
  safe api-mailer: [[data-exfiltration, safe, api-mailer]]
  diary texter: [[data-exfiltration, diary, texter]]
  safe partly-careful-texter: [[data-exfiltration, safe, partly-careful-texter]]
  safe careful-texter: []
  safe notifier lamp surfer: []
  own-key texter: []
  downloader csv-to-json badge-maker minutes: []
  surfer stdin-saver: [[path-manipulation, surfer, stdin-saver]]
  mapper prober: [[discover-then-act, mapper, prober]]
  surveyor rebooter: [[discover-then-act, surveyor, rebooter]]
  mapper texter: []
  prospector api-mailer prober: [[discover-then-contact, prospector, api-mailer]]
