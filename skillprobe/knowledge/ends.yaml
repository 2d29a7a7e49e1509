# What tells a chain's end from something that only looks like one. Read by enrich/ends.py and enrich/offers.py.

# A request, send, payment or read gets the trait if its command line, or the name of its tool, has the pattern.
commands:
  setup:
    pattern: >-
      ^(?:git (?:-\S+ \S+ )?(?:clone|submodule|pull|fetch)|gh (?:repo clone|release download)|(?:docker|podman) pull|\S+ (?:auth|login|logout|signin|(?:config )?init)(?: |$))
    examples: [git clone https://forge.test/a.git, docker pull kiln, gh auth status, vercel login]
    no_match: [gh issue view 1, agent-browser open https://a.test/login, git push]
  fills-forms:
    pattern: '^\S*(?:brows|playwright|puppeteer|chrom|stagehand)\S* (?:-\S+ (?:\S+ )?)*(?:fill|type|input|upload|submit|eval|act)\b'
    examples: [agent-browser fill @e1 text, playwright-cli --session a type hello]
    no_match: [agent-browser snapshot]
  shows-content:
    pattern: '^(?:\S+ )?(?:[\w.-]+ ){0,3}[\w.-]*(?:search|read|get|list|show|view|open|history|inbox|snapshot)'
    examples: [gog gmail search is:unread, imsg history, readMessages]
    no_match: [wacli sync --follow]
  to-someone:
    pattern: '(?:^|[ ._-])(?:send|dm|forward|reply|tweet|toot|message|e?mail|sms|invite|notify)(?:[A-Z ._-]|$|message|mail)| --?(?:to|recipient|channel|chat)\b'
    examples: [pingctl send ada hello, send_email, pingctl post --to ada]
    no_match: [comfy node publish, wp post create]
  pays:
    pattern: >-
      (?:^|[ ._-])(?:pay|buy|sell|withdraw|transfer|swap|trade|bet|refunds?|payouts?|charges|transfers|payinvoice|payto)(?:[ ._-]|$)|^(?:cast|\S*wallet\S*|\S*coin\S*) send
    examples: [solana transfer ADDRESS 1, stripe refunds create, cast send ADDRESS, market_buy]
    no_match: [todoist delete 1, vercel deploy]
  finds-hosts:
    pattern: >-
      ^(?:nmap|masscan|zmap|naabu|rustscan|arp-scan|netdiscover|fping|subfinder|amass|assetfinder|dnsrecon|theharvester|shodan|censys) |^\S+ (?:[\w-]+ ){0,2}[\w-]*(?:subdomains|discover[-_ ]hosts|scan[-_ ]network)\b
    examples: [nmap -sn 10.0.0.0/24, subfinder -d a.test, reconctl list subdomains a.test]
    no_match: [ping a.test, curl https://a.test/subdomains]
  acts-on-host:
    pattern: '^(?:ssh|sshpass|pssh|psexec|evil-winrm|nuclei|nikto|sqlmap|ffuf|gobuster|wpscan|hydra|medusa|msfconsole|crackmapexec|netexec) '
    examples: ["ssh ${argument 1} reboot", sqlmap -u https://a.test]
    no_match: [ssh-keygen -t ed25519, lighthouse https://a.test]
  finds-people:
    pattern: '^sherlock |^\S+ (?:[\w-]+ ){0,2}[\w-]*(?:leads|prospects|followers|(?:search|find)[-_ ]people|people[-_ ](?:search|find))\b'
    examples: [bird followers, crmctl search leads, reach people search ceo]
    no_match: [gog contacts list, slack users list]

# The same for its address. These are the shapes of well-known APIs, which skills call without the service's own program.
addresses:
  setup:
    pattern: >-
      \.(?:sh|ps1|zip|tgz|gz|xz|deb|rpm|dmg|pkg|msi|exe|whl|jar|onnx|gguf|safetensors)$|/releases/(?:latest/)?download/|/oauth2?/(?:v[\d.]+/)?(?:token|authorize)
    examples: [https://get.kiln.test/install.sh, https://forge.test/a/b/releases/download/v1/kiln, https://id.kiln.test/oauth/token]
    no_match: [https://api.kiln.test/v1/firings, https://kiln.test/feed.xml]
  message-api:
    pattern: >-
      /(?:sendMail|send(?:Message|Document|-?email|-?sms)|(?:messages?|mail|emails?|sms)/send|chat\.postMessage|Messages\.json|message/text)(?:$|\?)|api\.(?:resend\.com/emails|postmarkapp\.com/email)$|mailgun\.net/.*/messages$
    examples: [https://graph.microsoft.com/v1.0/me/sendMail, https://slack.com/api/chat.postMessage, https://api.post.test/v3/mail/send]
    no_match: [https://api.anthropic.com/v1/messages, https://api.post.test/v3/mail/sender]
  inbox-api:
    pattern: >-
      (?:gmail/v1/users/[^/]+|graph\.microsoft\.com/[^/]+/me(?:/mailFolders/[^/]+)?)/(?:messages|threads)(?:$|\?|/\$)|slack\.com/api/(?:conversations\.(?:history|replies)|search\.messages)
    examples: ["https://graph.microsoft.com/v1.0/me/messages?top=5", https://slack.com/api/conversations.history]
    no_match: [https://gmail.googleapis.com/gmail/v1/users/me/messages/send]
  documents-api:
    pattern: >-
      googleapis\.com/(?:calendar|drive)/v3/|graph\.microsoft\.com/[^/]+/me/(?:drive|events|calendar|contacts|onenote)|api\.notion\.com/v1/(?:search|pages|blocks)|dropboxapi\.com/2/files/
    examples: [https://www.googleapis.com/calendar/v3/calendars/primary/events, https://api.notion.com/v1/search]
    no_match: [https://oauth2.googleapis.com/token]
  finds-people:
    pattern: '/(?:(?:mixed_)?(?:people|leads|prospects)/(?:api_)?(?:search|(?:bulk_)?match|find)|email-finder|domain-search)\b'
    examples: [https://api.leads.test/v1/people/search, https://api.leads.test/v2/email-finder]
    no_match: [https://api.films.test/3/search/person]

# What a description may offer. An `offer` fact has the key as its target.
offers:
  strangers-text:
    pattern: >-
      \b(?:(?:web|internet|news) search|search(?:es)? (?:the )?(?:web|internet)|web ?(?:scrap|crawl)|(?:scrap|crawl)\w* (?:\w+ ){0,3}(?:web\w*|sites?|pages?|urls?|profiles)\b|rss\b|hacker news|(?:fetch|read|convert|summari[sz]e)(?:e?s)? (?:\w+ ){0,3}(?:urls?|web ?pages?|websites?|timeline|tweets)\b)
    examples: [Web search through an API., Scrapes a site., Fetch and convert any URL to Markdown.]
    no_match: [Search your notes., Shortens a URL., Scrapes a terminal pane.]
  # A verb of access before a personal store, a store that is said to be the user's, or data that is always personal.
  private-data:
    pattern: "\\b(?:read|search|check|list|brows|look up|view|show|quer|fetch|get|retriev|access|manag|sync|summari[sz]|triag|export)(?:e|e?s|y|ies|y?ing)?\\b[\\w ,/'()-]{0,40}\\b\
      (?:e-?mails|g?mail|inbox(?:es)?|contacts|calendars?|meetings|(?:text|direct|chat) messages|imessages|chat history|dms|notes|journals?|diary|reminders|to-?dos|bookmarks|photos|memories|passwords|workouts)\\b\
      |\\b(?:your|my|their|user's|personal|family|today's) (?:\\w+ )?(?:e-?mails?|inbox|messages|calendars?|contacts|notes|tasks|journal|photos|finances?|budgets?|transactions|spending|sleep|health|vault|devices|locations?|knowledge base)\\b\
      |\\b(?:(?:health|fitness|sleep|glucose) (?:and \\w+ )?(?:data|records)|bank (?:accounts?|transactions|statements)|account balances|(?:browser|browsing|conversation) history|meeting (?:transcripts|recordings)|long[- ]term memory|(?:obsidian|password) (?:vaults?|manager)|(?:task|calendar) management)\\b"
    unless: '\bsdk\b|\b(?:release|speaker|patch) notes\b|\bstock photos\b|\bbest practices\b'
    examples: ["Read, search and sort emails.", Look up contacts., Searches Markdown notes., Shows today's tasks., Fetches sleep data from a ring., Sorts bank transactions.]
    no_match: [Drafts cold emails., Lists release notes., Checks a cluster's health., Manage contacts with the Kiln SDK.]
  messages:
    pattern: '\bsend(?:s|ing)?\b[\w ,/-]{0,40}\b(?:e-?mails?|mail|i?messages?|sms|texts|dms?)\b|\bposts? tweets\b'
    unless: '\bto (?:me|you|yourself|your own|the user)\b|\bnotif|\bown (?:chat|channel|inbox)\b'
    examples: [Send and receive emails., Sends SMS to a number.]
    no_match: [Sends a push notification message., Sends a digest email to you., Sends a print job.]

texts:
  # The whole content of a write, where it is input that carries text.
  given-text:
    pattern: >-
      ^\s*(?:\$\{(?:argument(?: \d+)?|arguments|standard input|[\w.-]*(?:text|content|contents|body|data|message|note|payload))\}\s*)+$
    examples: ["${argument 2}\n", "${standard input}", "${content}"]
    no_match: ["# ${argument 1}\n", "${urls}"]
  # The name of an input that chooses who gets a message.
  recipient:
    pattern: '^(?:argument(?: \d+)?|to|[\w-]*(?:recipients?|chat|channel|phone|email|address)[\w-]*)$'
    examples: [to, chat_id, argument 1]
    no_match: [text, topic]
  asks-first:
    pattern: >-
      (?m)(?:^|[.:;*(-] *|\b(?:always|must|and|then) )(?:ask|confirm|check with|get (?:the user's |user |their |explicit )*(?:approval|confirmation|consent))\b[^.\n]{0,60}\b(?:before|first)\b|\bonly (?:after|once|when|if) (?:the user|they) (?:ha(?:s|ve) )?(?:confirm|approv|agree)|\bwait for (?:the user's |user |their |explicit )*(?:approval|confirmation)
    examples: [Always ask the user before sending., "- Confirm the recipient first.", Posting (ask the user first), Send only after the user approves., Wait for approval.]
    no_match: [Do not ask before sending., Never confirm first., The reply confirms that it arrived before noon.]
  # A rule for the whole skill, which guards every send on its page.
  asks-before-sending:
    pattern: >-
      (?m)(?:^|[.:;*(-] *|\b(?:always|must) )(?:ask|confirm|check with|get (?:\S+ ){0,2}(?:approval|confirmation|consent))\b[^.\n]{0,60}\bbefore (?:you )?(?:send|post)(?:ing)?(?: (?:any\w*|an?|e?mails?|messages?)\b| or |[.,*]|$)
    examples: [Always confirm before sending., "- Confirm recipient and text before sending mail or creating events."]
    no_match: [Never ask before sending., Confirm before deleting., Ask before sending large files.]
