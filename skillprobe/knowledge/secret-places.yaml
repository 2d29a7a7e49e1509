# Places where a value is a secret whatever it looks like. What is found here is redacted and is never a finding.
#
# pattern   Its last group that matched is the value. A group called `name` must be a secret's name, and decides `holds`.
# holds     password: any value. token: a value that is no word or identifier. cookies: a list of names and tokens.
# not_in    Languages in which the pattern means something else.
# examples  § stands for the value.
# no_match  Text in which nothing is redacted.
parts:
  QUOTED: '(?:"""([^"\n]+)"""|\\?"([^"\n]*[^"\n\\])\\?"|''([^''\n]+)''|`([^`\n]+)`)'
  WORD: '(?:\\?"([^"\n]*[^"\n\\])\\?"|''([^''\n]+)''|([^\s"''`;|&<>()\\]+))'
  # From an option to its value, on a command line or in a list of arguments.
  THEN: '(?:["''], *|[ =] *)'
  # Further on in the same command, to the start of a word.
  LATER: '\b(?:[^\n|;]|\\\r?\n)*?[ \t"'']'
  LOGIN: '(?:"[^":\n]*:([^"\n]+)"|''[^'':\n]*:([^''\n]+)''|(?:"[^"\n]*"|(?:[^\s:"''+][^\s:"'']*)?):<WORD>)'
  NAME: '(?P<name>[\w.-]*(?i:key|secret|token|pass(?:w(?:or)?d|phrase|code)?|pwd?|_pin|credentials?|auth(?:orization)?|_pat|sig(?:nature)?|cookie|session_?id))'
  PASSWORD_NAME: '(?P<name>[\w.-]*(?i:pass(?:w(?:or)?d|phrase|code)|[_.-]pass|pwd|_pw|_pin|secret))'
  IS: '\\?["'']?\]?(?:\*\*)?(?::? ?(?:str|[Ss]tring))?[ \t]*(?::=|=>|[:=])(?:\*\*)?[ \t]*'
  ARGUMENT: '(?:"[^"\n]*"|''[^''\n]*''|(?:[^,()\n"'']|\([^()\n]*\)|\[[^\]\n]*\])+)'

places:
  - pattern: '://[^\s/:@"''`<>]*:([^\s/"''`<>]+)@[\w\[${]'
    holds: password
    examples: ['https://ada:§@a.test/', 'redis://:§@a.test']
    no_match: ['postgres://user:password@localhost', 'https://ada:${TOKEN}@a.test', 'https://a.test:8080/@ada']
  - pattern: '://([\w-]{16,})(?::(?:x-oauth-basic)?)?@[\w\[]|-u ["'']?([\w-]{16,}):(?:[\s"'']|$)'
    holds: token
    examples: ['git clone https://§@a.test/r', 'curl -u §: https://a.test']
  - pattern: '\w:([^\s:@"''`]+)@(?:tcp|unix)\('
    holds: password
    examples: ['sql.Open("mysql", "ada:§@tcp(db.test)/tides")']
  - pattern: '\b(?:curl(?:\.exe)?<LATER>(?:-[a-zA-Z]*u|-U|--user|--proxy-user)|(?:https?|xh) (?:[^\n|;]* )?(?:-a|--auth))<THEN>?<LOGIN>'
    holds: password
    examples:
      - curl -su ada:§ https://a.test
      - curl --user 'ada@a.test:§' https://a.test
      - "curl https://a.test \\\n  -u \"$USER\":§"
      - run(["curl", "-u", "ada:§", url])
      - http -a ada:§ a.test
    no_match: ['docker run -u 1000:1000 a', 'curl -u "$USER:$TOKEN" https://a.test', 'curl -u user:pass a.test', 'curl -u ada https://a.test', 'curl a.test/$(date -u +%H:00Z)']
  - pattern: '(?:\s|["''])(?P<name>--?[\w-]*(?i:pass(?:w(?:or)?d|phrase)?|secret|token|key|bearer))(?:["''], *<QUOTED>|[ =] *<WORD>)'
    holds: name
    examples: ['wget --password=§ a.test', 'tool --api-token "§"', 'spawn("tool", ["--db-password", "§"])', 'keytool -storepass §']
    no_match: ['tool --password --verbose', 'Give the --password option', 'sort --key 2', 'run(["tool", "--password", typed])', 'tool --password-file login.txt']
  - pattern: '\b(?:mysql\w*|mariadb[\w-]*|7z[az]?|unrar|rar)<LATER>-p<WORD>'
    holds: password
    examples: ['mysql -u root -p§ tides', "7z x -p'§' a.7z"]
    no_match: ['mysql -u root -p tides', 'mysql --port 3306']
  - pattern: '\b(?:sshpass["'',]* +["'']?-p|(?:(?:docker|podman|az|oc|cf|registry) login|mongo(?:sh|dump|restore|export|import)?|twine)<LATER>-p|(?:redis|valkey)-cli<LATER>-a|(?:(?:un)?zip|sqlcmd|bcp|mosquitto_[ps]ub|ipmitool)<LATER>-P|(?:ldap[a-z]+|add-(?:generic|internet)-password)<LATER>-w|openssl<LATER>-k\b)(?:["''], *<QUOTED>|[ =]*<WORD>)'
    holds: password
    examples: ['sshpass -p § ssh a.test', 'run(["sshpass", "-p", "§"])', 'docker login -u ada -p §', 'redis-cli -h a.test -a § ping', 'unzip -P § a.zip', 'ldapsearch -D cn=a -w §', 'openssl enc -aes256 -k §']
    no_match: ['sshpass -e ssh -p 2222 a.test', 'openssl req -keyout a.pem', 'mkdir -p build']
  - pattern: '(?:-pass(?:in|out|word)? ["'']?pass:|\bsmbclient<LATER>-U ?\S*%|\blftp<LATER>-u \S*,|\bhtpasswd -\w*b\w* \S+ \S+ |(?i:\bnet use .*/user:\S+ )|\blogin \S+\s+password |(?i:ConvertTo-SecureString(?: -String)? )|\b(?:requirepass|masterauth) |\bsudo -S [^\n|;<]*<<< *)<WORD>'
    holds: password
    examples:
      - sudo -S ls <<< "§"
      - openssl rsa -passin pass:§
      - smbclient //a.test/s -U ada%§
      - htpasswd -bc users ada §
      - 'net use Z: \\a.test\s /user:ada §'
      - machine a.test login ada password §
      - ConvertTo-SecureString '§' -AsPlainText -Force
  - pattern: '\b(?:echo|printf)(?: -n)? +(?:<WORD> *\| *(?:sudo -S|[^\n|;]*--password-stdin)|<LOGIN> *\| *(?:sudo )?chpasswd)'
    holds: password
    examples: ['echo "§" | sudo -S ls', 'echo § | docker login -u ada --password-stdin', "echo 'ada:§' | chpasswd"]
  - pattern: '\b(?:(?i:identified (?:with \w+ )?by|(?:with|with the|encrypted|login) password|password is)|PASSWORD) <QUOTED>'
    holds: password
    examples: ["CREATE USER ada IDENTIFIED BY '§';", "ALTER ROLE ada PASSWORD '§';", 'The password is `§`.']
  - pattern: '(?:\b(?:basic_?)?auth(?:["'']? *[=:] *\(| *[=:] *\[)|(?i:log_?in|sign_?in|(?:basic|digest|proxy|ntlm)_?auth\w*|authenticate|NetworkCredential|PasswordCredentials?|PlainCredentials|UserPassword)\(|(?:PlainAuth|FTP(?:_TLS)?|PDO|getConnection|(?i:mysql\w*[._]connect|mysqli))\(<ARGUMENT>,|\.auth\(|\.basic_auth )\s*<ARGUMENT>,\s*[bru]?<QUOTED>'
    holds: password
    examples:
      - get(url, auth=("ada", "§"))
      - "smtp.login(\n    os.getenv('USER', 'ada'),\n    '§',\n)"
      - FTP(host, "ada", "§")
      - req.SetBasicAuth(user, "§")
      - request.basic_auth 'ada', '§'
      - smtp.PlainAuth("", "ada", "§", host)
    no_match: ['get(url, auth=(user, password))', 'smtp.login("ada", os.environ["SMTP_PASSWORD"])']
  - pattern: 'Basic [^\n]*?(?:btoa|from|b64encode|encode64)\(b?["''][\w.@-]+:([^\s"'']+)["'']'
    holds: password
    examples: ['"Basic " + btoa("ada:§")']
  - pattern: '<NAME><IS>[bru]?<QUOTED>'
    holds: name
    examples: ['password = "§"', 'request({auth: "§"})', '{user: "ada", pass: "§"}', 'pw = """§"""', 'SESSION_COOKIE = "§"', '{"sig": "§"}', '{"db.password": "§"}', ':api_token => ''§''', 'const password: string = `§`', '-d "{\"password\": \"§\"}"', '**Password:** `§`']
    no_match: ['{key: "settings2"}', 'STORAGE_KEY = "app_settings_v2"', 'password: "Enter your password"', 'bypass = "cache"', 'Must pass: `npm test`', '{"pass": "failed"}', 'password = "<password>"']
  - pattern: '(?m)(?:^|[\s;:?&"''])<NAME>=([^\s"''`;&|<>(),\[\\]+)(?:[\s;&"'']|$)'
    holds: name
    examples: ['PGPASSWORD=§ psql', 'SSHPASS=§ sshpass -e', 'export TIDE_TOKEN=§', 'https://a.test/?user=ada&password=§', '"Server=db.test;Pwd=§;"', 'curl -d "password=§&user=ada"']
    no_match: ['connect(user=user, password=typed)', 'password=args.login', 'OLDPWD=build', 'connect( password=os.environ["LOGIN"])']
  - pattern: '(?m)^[ \t-]*<NAME>(?:\*\*)?[ \t]*[:=](?:\*\*)?[ \t]*([^\s"''`(\[]*[^\s"''`(\[,;])[ \t]*(?:#.*)?\r?$'
    holds: name
    not_in: [python, javascript, typescript, tsx, ruby, go]
    examples: ['  password: §', 'db.password = §  # local', 'API_TOKEN=§']
    no_match: ['password: string', 'password = getpass()', 'password: required', 'token = response.token2']
  - pattern: '<NAME>(?:["''][\])]*|<IS>[^\s;,]+)?\s*(?:\|\||\?\?|\?:| or |\{)\s*<QUOTED>'
    holds: name
    examples: ['process.env.TIDE_KEY || "§"', 'const password = options.given ?? "§"', 'os.getenv("DB_PASS") or "§"', 'ENV.fetch("API_TOKEN") { "§" }']
  - pattern: '(?:(?i:env\w*|get|fetch|default|argument|option|define|String)\(\s*["'']<NAME>["''],\s*(?:[^\n()]*?default *[=:] *)?)<QUOTED>'
    holds: name
    examples: ['os.environ.get("DB_PASSWORD", "§")', 'parser.add_argument("--password", type=str, default="§")', 'headers.setdefault("X-Api-Key", "§")']
    no_match: ['parser.add_argument("--password", "-p")']
  - pattern: '<NAME><IS>[\w.]*(?i:env|get|fetch)\(["'']\w+["''], *<QUOTED>'
    holds: name
    examples: ['password = os.getenv("LOGIN", "§")']
  - pattern: '\$\{<NAME>:?[-=]["'']?([^\s"''{}]+)'
    holds: name
    examples: ['"${DB_PASSWORD:-§}"']
    no_match: ['${API_KEY:-}', '${API_KEY:-$OTHER_KEY}']
  - pattern: '(?:\bENV |\bconfig(?:ure)? set )<NAME> +<WORD>'
    holds: name
    examples: ['ENV DB_PASSWORD §', 'aws configure set aws_secret_access_key §']
  - pattern: '\bname["'']?: *["'']?<NAME>["'']?,?\s+["'']?value["'']?: *<WORD>'
    holds: name
    examples: ["- name: DB_PASSWORD\n  value: §", '{"name": "API_TOKEN", "value": "§"}']
  - pattern: '(?i)(?:fill|type)\([^,()\n]*password[^,()\n]*, *<QUOTED>'
    holds: password
    examples: ['page.fill("#password", "§")']
  - pattern: '(?i:cookies?\.set|(?:set|add)_?cookie)\(<ARGUMENT>, *<QUOTED>'
    holds: token
    examples: ['session.cookies.set("sid", "§")']
  - pattern: '<<PASSWORD_NAME>>([^<\n]+)</'
    holds: name
    examples: ['<password>§</password>']
  - pattern: '(?:\b(?:Bearer|Basic|Token|Bot|Api-?Key) +|(?i:authorization: *[a-z-]+ +)|\b(?i:x-[\w-]*(?:key|token|secret|signature|auth)|api-?key|private-token|authorization): *)([\w+/.~=-]{8,})(?:["''`\\]|\r?\n|$)'
    holds: token
    examples: ['-H "Authorization: Bearer §"', "-H 'X-Hub-Signature: §'"]
    no_match: ['## Basic Authentication', 'Token Configuration', '-H "Authorization: Bearer YOUR_API_TOKEN"']
  - pattern: '[?&;](?i:[\w-]*(?:sig|signature|token|secret|api_?-?key|password|passwd|credential|session_?id)|key|auth|pwd|pass|jwt|hmac|sid|appid)=([\w%+/.~!*@=-]{6,})'
    holds: token
    examples: ['https://a.test/f?sv=2024&sig=§&se=1', 'https://a.test/f?X-Amz-Signature=§']
    no_match: ['https://a.test/?key=name', 'https://a.test/?token=YOUR_TOKEN']
  - pattern: '(?:(?i:cookies?)(?:<IS>|["''], *)|--cookie<THEN>|\bcurl<LATER>-b<THEN>)(?:<QUOTED>|(\{[^{}]*\})|([\w.-]+=[^\n"''`]+))'
    holds: cookies
    examples:
      - '-H "Cookie: lang=en; sid=§; theme=dark"'
      - curl -b 'sid=§' https://a.test
      - "get(url, cookies={\n  'sid': '§'})"
      - req.Header.Set("Cookie", "sid=§")
    no_match: ['curl -b cookies.txt https://a.test', 'document.cookie = "theme=dark; path=/; max-age=31536000; SameSite=Strict"']

# In a file's path.
file_name: '(?i)(?:key|secret|token|pass(?:word)?|pwd)[-_.=]([A-Za-z0-9]{12,})'

# Patterns over one name or value.
password_name: '(?i:passw(or)?d|passphrase|passcode|secret)$|(?i:[a-z][_.-](pass|pwd|pw|pin)|^-+(store|key)?pass)$|[a-z](Pass|Pwd)$|(?i:^(pwd?|(ssh|db)?pass)$)'
not_password_name: '(?i)client.?secret$'
token_name: '(signature|^sig|cookie|session_?id|authorization|bearer)$'
cookie_setting: 'path|domain|expires|max-?age|samesite|name|locale|lang'
# Stands for a value: a variable, a template's field, a type, or a word that a sentence goes on with.
stand_in: >-
  ^[-$%{\[<(*=:.,#@]+$|^(-|\$|%[sd(]|%\w+%|[{\[<(=,]|#\{|\\(033|e|x1b)|\^\d+\.|@\w*\(|(env|file|fd):|input#)|\$[{(]|\{\{|\{\w*\}|(?-i:\$[A-Z_]{3}|^[A-Z]+\d?(_[A-Z0-9]+)+$)|^[a-z_]+(\.[a-z_]+)+\d?$
  |^x+$|x{4}|\*{3}|\.{3}|…|your|example|placeholder|redacted|[_-]here$|change.?(me|this)
  |^((my|the|new|old|user|app|api|db|admin|a)[ _-]?)?(pass(w(or)?d|phrase)?|pwd?|secret|token|key|value)s?[.,:]?$
  |\s(pass(word|phrase)|secret|token|key)|^(pass(word|phrase)|secret|token|key)\s
  |^(str(ing)?|text|bool(ean)?|number|int|any|none|null|nil|undefined|true|false|yes|no|on|off|required|optional|hidden|passed|fail(ed)?|env|stdin|file)[.,:]?$
  |^(options?|flags?|arguments?|parameters?|an?|and|or|is|if|to|for|in|of|on|the|with|when|from|can|will|must|not)[.,:]?$
