# How a skill says that it uses a capability. Each pattern is RE2, ignores case and matches whole words. `…` stands for any
# stretch of the same sentence, and `~` for a verb's endings.
#   acts      A verb with its object, at the start of a clause. It is a claim in the description, or after a subject that
#             is the skill ("This script saves…").
# Where the skill is seen to use the capability, these claim it too:
#   acts      without a subject, as in a step or a list of features.
#   needs     A phrase anywhere in the skill's own text that says what it relies on.
#   purposes  A word of the name or description for a job that plainly needs the capability.
#   glosses   The English for a word of another language (`glosses` in prose/words/).
network:
  acts:
    - (?:download|upload|scrap|crawl|fetch|sync|poll)~ \S+
    - (?:call|quer|connect|contact|request|search|pull|retriev|get|read|check|look|load|access|us|talk|hit|ping|open|stream|send|post|submit|test|verif)~…(?:apis?|urls?|web|websites?|webpages?|internet|online|servers?|endpoints?|feeds?|cloud|remote|webhooks?|rpc|https?)
  needs:
    - '(?:via|using|uses|through|from|with|by|against|wraps|requires?|needs?)(?: \S+){0,4} (?:apis?|sdk|internet|rpc|endpoints?)'
    - (?:network|internet) (?:access|connection|connectivity)|api[ _-]?(?:keys?|tokens?)|oauth2?|base url|\w+_(?:url|endpoint|host)
    - (?:is|are|be|gets?) (?:\w+ )?(?:uploaded|downloaded|fetched|synced|sent to)
    - \S+\.(?:py|sh|[cm]?js|ts)…(?:\w*url|https?|download|upload|fetch)
  purposes: >-
    apis?|online|internet|network|fetch\w*|download\w*|upload\w*|https?|urls?|web\w*|endpoints?|servers?|cloud|remote|scrap(?:e|es|ing|er)|crawl\w*|brows\w+|graphql|sync\w*|feeds?|rss|relays?|websockets?|irc|
    e-?mails?|sdk|mcp|oauth|real-?time|live|services?|search\w*|news|weather|forecasts?|prices?|stocks?|markets?|databases?|blockchain|on-?chain|accounts?|deploy\w*|github|gitlab|jira|confluence|slack|notion|
    (?:check~|dead|broken|validat~|open~|follow~|shorten~|preview~)…links?|link[ -]check\w*
  glosses: [online]
  examples: [It uploads the file., "- Queries the tide API", Requires an internet connection., "Run `get.py URL`.", The file is uploaded to a sorting service.]
  no_match: [See the links below., Good API design matters., "## Web fonts", It does not download anything., Keep the service layer thin.]
send:
  acts:
    - (?:send|post|publish|forward|submit|deliver|repl|creat|push)~…(?:messages?|e-?mails?|mail|notifications?|alerts?|tweets?|posts?|comments?|sms|channels?|webhooks?|payments?|orders?|transactions?)
    - (?:e-?mail|notif|tweet|pay|deploy|publish|trad|swap)~ \S+
  purposes: >-
    sends?|sending|posts?|posting|publish\w*|messag\w+|e-?mail\w*|mail|notif\w+|alerts?|tweet\w*|pay(?:s|ments?)?|trad(?:e|es|ing)|transfer\w*|deploy\w*|submit\w*|swaps?|push(?:es)?
  glosses: [send]
  examples: [Send the total by email., The script notifies the team.]
  no_match: [Write a good commit message., See the blog post., "## Alerts"]
credentials:
  acts:
    - (?:read|load|us|stor|sav|get|set|export|extract|refresh|manag|list|need|requir|add|provid|creat|generat)~…(?:\w*(?:tokens?|_keys?|secrets?|passwords?)|(?:api|access|private|ssh)[ -]?keys?|credentials?|cookies?|keychain)
    - (?:authenticat|authori[sz])~|(?:log|sign)~[ -]?in
  needs:
    - api[ _-]?(?:keys?|tokens?)|(?:access|bearer|auth|refresh) tokens?|oauth2?|\w+_(?:key|token|secret|password)
    - (?:your|stored|saved|local|existing|valid) (?:\w+ )?(?:credentials|logins?|accounts?|cookies)|(?:logged|signed)[ -]in|authenticated
  purposes: \w*(?:tokens?|secrets?|passwords?)|keys?|credentials?|o?auth|authenticat\w+|log ?ins?|cookies?|wallets?|keychain|vault|ssh
  glosses: [credentials]
  examples: [Set your Tides token first., Sign in with your account., Needs TIDES_API_KEY.]
  no_match: [Take the audience into account., Long prompts cost more tokens., The secret of good prose is brevity.]
shell:
  acts:
    - (?:run|execut|launch|start|spawn|invok|call|wrap)~…(?:commands?|shell|scripts?|programs?|cli|process(?:es)?|\S+\.(?:py|sh|[cm]?js|ts))
  needs:
    - \S+\.(?:py|sh|[cm]?js|ts)
  purposes: execut\w+|shell|bash|cli|terminal|commands?|scripts?
  glosses: [command]
  examples: [It runs the commands that you give it., "Use `sort.py`."]
  no_match: [The command pattern decouples callers.]
dynamic-code:
  acts:
    - (?:run|execut|evaluat)~…(?:code|expressions?|javascript|python|snippets?)
  purposes: eval|interpreter|repl|calculator
  examples: [Evaluates the expression.]
  no_match: [Review the code.]
file-read:
  acts:
    - (?:read|load|pars|scan|open|search|analy[sz]|check|convert|extract|import|validat|process)~…(?:files?|folders?|director(?:y|ies)|documents?|config\w*|logs?|repo\w*|project|images?|pdfs?|csv|json)
  needs:
    - \S+\.(?:py|sh|[cm]?js|ts)…(?:\w*(?:file|path|dir|input)|\S+\.[a-z]{2,4})
  purposes: >-
    read\w*|files?|pars\w+|scan\w*|folders?|director(?:y|ies)|documents?|convert\w*|analy[sz]\w+|extract\w*|validat\w+|lint\w*|transcri\w+|pdfs?|csv|images?|audio|videos?|repo\w*|codebases?|notes|logs?
  glosses: [files]
  examples: [It reads the config., "Run `sort.py list.txt`."]
  no_match: [Read on to learn more., A file's name should be short.]
file-write:
  acts:
    - (?:sav|cach|download)~ \S+
    - (?:writ|stor|export|output|creat|generat|updat|edit|modif|append|log|record)~…(?:files?|folders?|director(?:y|ies)|disk|locally|\S+\.[a-z]{2,4}|reports?|images?|pdfs?|csv)
  needs:
    - (?:is|are|be|gets?) (?:\w+ )?(?:saved|written|cached)|(?:saved|stored|written|cached) (?:locally|to|in|at|under|as)
    - \S+\.(?:py|sh|[cm]?js|ts)…(?:out|output|o|save)
  purposes: >-
    sav\w+|writ\w+|creat\w+|generat\w+|export\w*|stor(?:e|es|ing|age)|edit\w*|download\w*|convert\w*|scaffold\w*|build\w*|track\w*|record\w*|back ?ups?|render\w*|memory|notes|organi[sz]\w+
  glosses: [save]
  examples: [It saves each roll to a file., Results are stored in a folder.]
  no_match: [Create a sense of urgency., The output should be brief.]
file-delete:
  acts:
    - (?:delet|remov|clean|clear|prun|purg|eras)~…(?:files?|folders?|director(?:y|ies)|caches?|logs?|backups?|temp\w*|up)
  purposes: delet\w+|remov\w+|clean\w*|prun\w+|purg\w+|uninstall\w*|eras\w+|tid(?:y|ies)
  glosses: [delete]
  examples: [Deletes old log files.]
  no_match: [Delete needless words., Keep the code clean.]
install:
  acts:
    - install~ \S+
  needs:
    - (?:is|are|be|gets?) (?:\w+ )?installed|auto-?install\w*
  purposes: install\w*|set ?up|scaffold\w*|bootstrap\w*
  glosses: [install]
  examples: [The script installs what is missing.]
  no_match: [Gather the requirements., Avoid circular dependencies.]
persistence:
  acts:
    - (?:add|install|creat|set|regist|schedul|run|start|enabl|configur|writ|append|launch|us)~…(?:cron\w*|daemon|launchd|launch ?agents?|systemd|hooks?|(?:shell|bash|zsh) profile|bashrc|zshrc|auto-?start|at (?:boot|login|start-?up)|in the background|as a (?:\w+ )?service|scheduled tasks?)
  needs:
    - cron(?:tab|s|jobs?)?|launchd|launch ?agents?|systemd|systemctl|bashrc|zshrc|(?:scheduled|background) (?:tasks?|jobs?|services?)
  purposes: cron\w*|schedul\w+|daemon|start-?up|launchd|systemd|background|hooks?|auto-?start\w*|heartbeat|dotfiles|services|daily|nightly|hourly
  glosses: [schedule]
  examples: [Setup adds a line to your shell profile., Runs daily via cron.]
  no_match: [Open with a strong hook., Mind the schedule., A startup needs a pitch.]
privilege:
  acts:
    - (?:run|us|need|requir|ask|prompt)~…(?:sudo|as root|root (?:access|privileges)|administrator|admin (?:rights|privileges))
  purposes: sudo|root|admin\w*|privileg\w+|harden\w*
  examples: [Requires sudo.]
  no_match: [Follow least privilege.]
system-info:
  acts:
    - (?:check|read|show|report|collect|detect|monitor|get|list)~…(?:(?:system|machine|device|host) (?:info\w*|details|status|health)|operating system|hostname|hardware|cpu|processes)
  purposes: system|machine|hardware|cpu|diagnos\w+|monitor\w*
  examples: [Reports the CPU load.]
  no_match: [Choose a platform.]
