# Whose secret a name is, and which domains may receive it.
# `words` are parts of a variable's name and the names that text uses for the service. A service without
# domains has secrets that belong on no fixed host. `also` are looser words that tell a reader of it.
# `tenants` are the domains of its customers' own apps, where anyone can have a host.
secret_name: '(^|[^a-z])(api_?keys?|apikey|access_?key(_id)?|secrets?|token|passw(or)?d|pass|passphrase|pat|credentials?|private_?key|mnemonic|seed_phrase|cookies?|jwt|bearer|auth|key|database_url|connection_string|dsn)($|[^a-z])'
plain_name: '(_|^)(max|num|min|count|limit|budget|public|sort|cache|primary|partition|project|issue|page|next|idempotency)_|_(url|uri|path|file|dir|name|type|count|limit|mode|method|endpoint|host|header|address|symbol|ttl|expiry|sock|enabled|domain|provider)$'
always_secret: '(database|postgres|mongo(db)?|redis|mysql)_ur[li]$'
name_traits:
  infrastructure: '(^|_)(database|db|postgres(ql)?|pg|mongo(db)?|redis|mysql)_?(ur[li]|pass(word)?)$|connection_string|(^|_)(ssh|gpg|pgp|tls|ssl)_.*(key|passphrase)$|^(jwt|signing|encryption|master)_(secret|key)|^(root|sudo|smtp|ldap)_pass'
  wallet: 'mnemonic|seed.?phrase|recovery.?phrase|(wallet|eth|evm|sol|solana|btc).*(key|secret)'
examples: [GITHUB_TOKEN, apiKey, DB_PASSWORD, AWS_ACCESS_KEY_ID, DATABASE_URL]
no_match: [MAX_TOKENS, TOKEN_URL, PUBLIC_KEY, KEYBOARD, PWD, SSH_AUTH_SOCK]
# Parts of a name that say nothing of its owner.
generic_words: [api, key, keys, apikey, access, secret, secrets, token, tokens, password, passwd, pass, pat, credential,
  credentials, private, auth, bearer, client, app, bot, user, users, id, my, your, the, config, json, txt, yaml, env,
  refresh, oauth, session, cookie, admin, service, account, personal, default, local, home, data, file]
# Written like a service's name, and yet nobody's.
formats: [pdf, docx, pptx, xlsx, csv, json, yaml, xml, html, css, sql, svg, png, gif, markdown, latex, python, git]
services:
  github: {words: [github, gh, copilot], domains: [github.com, githubusercontent.com, githubcopilot.com, ghcr.io, github.ai, ghe.com, models.inference.ai.azure.com]}
  gitlab: {words: [gitlab], domains: [gitlab.com]}
  aws: {words: [aws, amazon, bedrock, s3], domains: [amazonaws.com, amazonaws.com.cn, amazon.com, api.aws], tenants: [on.aws, cloudfront.net, awsapps.com, amazoncognito.com, amplifyapp.com]}
  google:
    words: [google, gemini, gcp, gcloud, gmail, youtube, firebase, vertex, bigquery]
    domains: [googleapis.com, google.com, googleusercontent.com, gstatic.com, youtube.com, youtu.be, gmail.com, google.dev]
    tenants: [run.app, cloudfunctions.net, appspot.com, firebaseio.com, firebasedatabase.app, firebaseapp.com, web.app, cloud.goog, gateway.dev]
  microsoft:
    words: [azure, microsoft, outlook, msgraph, entra, bing, ado]
    domains: [azure.com, azure.net, microsoft.com, microsoftonline.com, windows.net, office.com, office365.com, live.com, visualstudio.com, aka.ms, bing.com,
      powerbi.com, applicationinsights.io, loganalytics.io, microsoft.us, azure.us, azure.cn, microsofttranslator.com, botframework.com]
    tenants: [azurewebsites.net, azurecontainerapps.io, azure-api.net, azuredatabricks.net, azuresynapse.net, azurestaticapps.net,
      azure-devices.net, azconfig.io, dynamics.com, sharepoint.com]
  openai: {words: [openai, chatgpt, codex], also: &models [ai, llm, llms, gpt, whisper], domains: [openai.com, chatgpt.com, openai.azure.com]}
  anthropic: {words: [anthropic, claude], also: *models, domains: [anthropic.com, claude.ai, claude.com]}
  openrouter: {words: [openrouter], also: *models, domains: [openrouter.ai]}
  xai: {words: [xai, grok], domains: [x.ai]}
  groq: {words: [groq], domains: [groq.com]}
  mistral: {words: [mistral], domains: [mistral.ai]}
  deepseek: {words: [deepseek], domains: [deepseek.com]}
  perplexity: {words: [perplexity, pplx], domains: [perplexity.ai]}
  alibaba: {words: [dashscope, aliyun, qwen], domains: [aliyuncs.com, aliyun.com]}
  huggingface: {words: [huggingface, hf], domains: [huggingface.co, hf.co]}
  elevenlabs: {words: [elevenlabs, eleven], domains: [elevenlabs.io]}
  slack: {words: [slack], domains: [slack.com]}
  discord: {words: [discord], domains: [discord.com, discordapp.com]}
  telegram: {words: [telegram, tg], domains: [telegram.org, t.me]}
  twitter: {words: [twitter, tweet, tweets], domains: [twitter.com, x.com, twimg.com]}
  meta: {words: [facebook, instagram, whatsapp], domains: [facebook.com, instagram.com, whatsapp.com, threads.net]}
  feishu: {words: [feishu, lark], domains: [feishu.cn, larksuite.com]}
  stripe: {words: [stripe], domains: [stripe.com]}
  paypal: {words: [paypal], domains: [paypal.com]}
  twilio: {words: [twilio], domains: [twilio.com]}
  sendgrid: {words: [sendgrid], domains: [sendgrid.com, sendgrid.net]}
  notion: {words: [notion], domains: [notion.com, notion.so]}
  linear: {words: [linear], domains: [linear.app]}
  atlassian: {words: [atlassian, jira, confluence, bitbucket, trello], domains: [atlassian.com, atlassian.net, bitbucket.org, trello.com]}
  cloudflare: {words: [cloudflare], domains: [cloudflare.com, cloudflarestorage.com], tenants: [workers.dev, pages.dev, cloudflareaccess.com]}
  vercel: {words: [vercel], domains: [vercel.com, vercel.sh, vercel-storage.com], tenants: [vercel.app]}
  heroku: {words: [heroku], domains: [heroku.com], tenants: [herokuapp.com]}
  digitalocean: {words: [digitalocean], domains: [digitalocean.com], tenants: [digitaloceanspaces.com, ondigitalocean.app]}
  dropbox: {words: [dropbox], domains: [dropbox.com, dropboxapi.com]}
  spotify: {words: [spotify], domains: [spotify.com]}
  apple: {words: [apple, icloud, itunes], domains: [apple.com, icloud.com]}
  datadog: {words: [datadog], domains: [datadoghq.com, datadoghq.eu, ddog-gov.com]}
  sentry: {words: [sentry], domains: [sentry.io]}
  binance: {words: [binance], domains: [binance.com, binance.us, binance.vision]}
  coinbase: {words: [coinbase], domains: [coinbase.com]}
  ncbi: {words: [ncbi, pubmed, entrez], domains: [nih.gov]}
  lastfm: {words: [lastfm], domains: [last.fm, audioscrobbler.com]}
  npm: {words: [npm], domains: [<domain:npm,npm-site>]}
  pypi: {words: [pypi, twine], domains: [<domain:pypi,pypi-files>]}
  docker: {words: [docker, dockerhub], domains: [docker.io, docker.com]}
  kubernetes: {words: [kubeconfig], domains: []}
  ssh: {words: [], domains: []}
  this-machine: {words: [], domains: []}
