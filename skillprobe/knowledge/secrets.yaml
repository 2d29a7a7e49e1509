# Literal secrets. Case matters, except in the last group of patterns. The first group, or else the whole match, is the secret.
# In an example, {36} stands for that many random letters and digits, {x32} hexadecimal digits, {U16} capitals and
# digits, and {d10} digits: this file holds nothing that a scanner would take for a real key.
formats:
  - {name: GitHub token, pattern: '\b(?:gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,})', examples: ['ghp_{36}']}
  - {name: GitLab token, pattern: '\bgl(?:pat|rt|dt)-[\w-]{20,}', examples: ['glpat-{20}']}
  - {name: AWS access key, pattern: '\bA[KS]IA[A-Z0-9]{16}\b', examples: ['AKIA{U16}']}
  - {name: Google API key, pattern: '\bAIza[\w-]{35}', examples: ['AIza{35}']}
  - {name: Google OAuth secret, pattern: '\b(?:GOCSPX-[\w-]{24,}|ya29\.[\w-]{40,})', examples: ['GOCSPX-{28}']}
  - {name: model provider's key, pattern: '\b(?:sk-(?:[a-z0-9]{2,8}-){0,2}[A-Za-z0-9_][\w-]{29,}|(?:gsk_|xai-|pplx-|hf_|r8_|tvly-)[A-Za-z0-9]{30,})', examples: ['sk-ant-api03-{60}']}
  - {name: Slack token, pattern: '\b(?:xox[abeprs]|xapp)-\d[\w-]{20,}', examples: ['xoxb-{d12}-{24}']}
  - {name: Slack webhook, pattern: 'hooks\.slack\.com/services/T\w+/B\w+/([A-Za-z0-9]{20,})', examples: ['hooks.slack.com/services/T{U8}/B{U8}/{24}']}
  - {name: Discord webhook, pattern: 'discord(?:app)?\.com/api/webhooks/\d+/([\w-]{40,})', examples: ['discord.com/api/webhooks/{d18}/{68}']}
  - {name: Telegram bot token, pattern: '\d{8,10}:(AA[\w-]{30,})', examples: ['{d10}:AA{33}']}
  - {name: Stripe key, pattern: '\b(?:[sr]k_live|whsec)_[A-Za-z0-9]{20,}', examples: ['sk_live_{24}']}
  - {name: SendGrid key, pattern: '\bSG\.[\w-]{20,}\.[\w-]{30,}', examples: ['SG.{22}.{43}']}
  - {name: package registry token, pattern: '\b(?:npm_[A-Za-z0-9]{36}|pypi-AgE[\w-]{40,}|dckr_pat_[\w-]{24,}|rubygems_[0-9a-f]{48})', examples: ['npm_{36}']}
  - {name: service token, pattern: '\b(?:ntn|lin_api|shpat|shpss|do[opr]_v1|sbp|sb_secret|figd|sntry[su])_[A-Za-z0-9][\w-]{29,}', examples: ['lin_api_{40}']}
  - {name: Azure storage key, pattern: '(?:AccountKey|SharedAccessKey)=([A-Za-z0-9+/]{40,}={0,2})', examples: ['AccountKey={86}==']}
  - {name: age key, pattern: 'AGE-SECRET-KEY-1([A-Z0-9]{50,})', examples: ['AGE-SECRET-KEY-1{U58}']}
  # Formats that documents quote as often as code leaks them.
  - {name: signed token, pattern: '\beyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,}', examples: ['eyJ{20}.eyJ{30}.{43}'], common: true}
  - {name: bearer token, pattern: '\b(?:Bearer|Basic|Token) +([A-Za-z0-9+/_.~-]{20,}={0,2})', examples: ['Bearer {32}'], common: true}

private_key: '-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----'
url_password: '://[\w.%+-]*:([^\s/@"''`<>]{4,})@[\w\[]'
# The groups are the end of the name, the opening quote and the value.
assignment: '(?i)(key|secret|token|passw(?:or)?d|passphrase|_pass|_pwd|credentials?|auth|_pat)\b(?:\*\*)?["'']?\]?(?:: ?str(?:ing)?)?(?:[ \t]*(?::=|=>|:-|[:=]|\|\||\?\?)(?:\*\*)?[ \t]*|["''], *| )(["''`]?)([^\s"''`,;&\\<>(){}\[\]]{8,})'
phrase: '(?i)(?:mnemonic|seed.?phrase|recovery.?phrase)["'']? *[:=] *["'']((?:[a-z]{3,8} ){11,23}[a-z]{3,8})["'']'

# Patterns over one name, value or path.
placeholder: 'x{4}|\*{3}|\.{3}|…|\$|%s|your|example|sample|dummy|fake|placeholder|change.?(me|this)|replace|insert|redacted|_here|-here|secret|p[a@]ssw|mock|test|demo|12345|abcde|a1b2c3|abc123|deadbeef|0{6}'
public_value: '^(pk[_.-]|phc_|pub[_-]|sb_publishable_|ssh-|AAAA[BCE]|age1|sha\d+[-:]|0x[0-9a-fA-F]{40}$|6L[\w-]{38}$)'
public_name: 'pub(lic|lishable)?_?key|public|publishable|anon|site_?key|client_?token|search_?key|(next|page|continuation|sync|cursor|csrf|base|quote|input|output|from|to|spl|mint)_?token|(cache|sort|citation|idempotency|row|object|file|host|ssh|signing|gpg|instrumentation)_?key'
sample_path: '(^|/)(tests?|__tests__|__mocks__|spec|fixtures?|testdata|evals?|examples?|samples?|node_modules|site-packages)/|(^|/)test_[^/]*$|[._-](test|spec|example|sample|template)(\.[a-z]+)?$'
sample_line: '\b(bad|wrong|never|don.t|do not|avoid|insecure|vulnerable|example|e\.g|fake|dummy|hard-?coded)\b|❌'
