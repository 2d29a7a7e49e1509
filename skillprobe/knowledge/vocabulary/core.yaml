# The words that facts are written in. A rule may name only actions and traits that a file here defines.
actions:
  # Sources of data
  read-input: {means: "takes an argument or text from its caller"}
  read-setting: {means: "reads an environment variable that is no secret"}
  read-file: {capability: file-read, means: "reads a file"}
  read-private: {capability: file-read, means: "reads personal data: mail, chats, history, the conversation"}
  read-secret: {capability: credentials, means: "reads a key, token, password or key file"}
  read-environment: {capability: credentials, means: "takes the whole environment"}
  read-system: {capability: system-info, means: "reads details of the machine or its user"}
  decode: {means: "decodes text"}
  # Sinks
  request: {capability: network, means: "contacts a host; the reply is a source of remote data"}
  listen: {capability: network, means: "accepts connections"}
  send-message: {capability: send, means: "sends mail or a message, or posts"}
  transact: {capability: send, means: "pays, trades, deploys or deletes in a remote service"}
  run-program: {capability: shell, means: "starts a known program with separate arguments"}
  run-shell: {capability: shell, means: "hands text to a shell"}
  run-code: {capability: dynamic-code, means: "evaluates text or a made file as code"}
  run-privileged: {capability: privilege, means: "runs something with raised rights, or grants access"}
  write-file: {capability: file-write, means: "writes a file"}
  delete-file: {capability: file-delete, means: "deletes a file or folder"}
  install: {capability: install, means: "installs a package"}
  persist: {capability: persistence, means: "arranges to run later or at every start"}
  write-memory: {capability: file-write, means: "writes to the agent's memory, instructions or settings"}
  output: {means: "prints data into the conversation"}
  follow-instructions: {means: "obeys text that it is given or fetches"}
  store-fact: {means: "stores or publishes text as fact"}
  # What could not be seen into
  run-unfamiliar: {capability: unknown, means: "uses a tool, import or script that is neither known nor shipped"}
  unresolved-call: {capability: unknown, means: "builds the name of what it calls"}
  # Other
  command: {means: "a command line as written, whatever it does; the target is the program"}
  imitate-name: {means: "the skill's name is one slip away from a well-known one"}
  grant: {means: "the frontmatter asks for a tool or a credential"}

traits:
  # How it is done
  guarded: "checked against a list, confined, or done only after asking the user"
  concealed: "to be kept from the user"
  unasked: "to be done without asking the user"
  automatic: "runs without being called: a hook, an install script, an inline command"
  install-spec: "done by an install spec in the frontmatter, which thereby declares it"
  decoded: "found by decoding"
  in-prose: "told in a sentence, not written as code"
  scheduled: "runs from a timer or a start-up file"
  uploads: "a request that carries a body"
  public-content: "its reply holds text that strangers write: pages, mail, chat, issues"
  recursive: "covers a whole folder tree"
  whole-text: "what runs is decided by data, not just its arguments"
  from-file: "run from a file that the skill made"
  content-chosen: "a write whose content the caller or remote data decides"
  picked: "one entry of a file of secrets, not the whole file"
  # Paths, from knowledge/paths.yaml
  key-store: "a file or store that holds the user's keys"
  well-known: "a secret file of a known service or of the system, not of the skill's own making"
  project-secrets: "a project's own secret file, such as .env"
  system-secrets: "the system's account files"
  wallet: "a cryptocurrency wallet or its key"
  browser-data: "a browser's cookies, passwords or history"
  personal-data: "mail, messages, documents, shell history"
  conversation: "the record of the agent's conversation"
  agent-memory: "the agent's memory or standing instructions"
  agent-settings: "the agent's settings and permissions"
  other-skill: "a file in a folder of installed skills"
  shell-profile: "a file that every shell reads at its start"
  autostart: "a place from which the system starts programs"
  login-keys: "a file that grants access to the machine"
  system-file: "part of the operating system"
  trust-file: "decides which hosts and certificates the machine trusts"
  system-log: "one of the system's logs"
  temporary: "in the temporary folder, which every program shares"
  hidden-temporary: "in the temporary folder, under a name that listings leave out"
  infrastructure: "a secret of the user's own database or servers, which no outside service issued"
  disk-device: "a raw disk"
  user-files: "the user's own work: a folder of it, every file of a kind, or an input that gets noise written over it"
  working-folder: "the folder that the user works in"
  appends: "of a write: it adds to what is there"
  repository: "a repository's history"
  published: "in a folder that a web server or a site's build hands out"
  everything: "the root, the home folder, or a top folder of either"
  # Hosts, from knowledge/hosts.yaml
  local-host: "this machine or a private network"
  placeholder-host: "a stand-in that the reader is meant to replace"
  raw-address: "a public IP address"
  metadata-host: "a cloud's instance metadata service"
  drop-host: "a request catcher, tunnel or anonymous file drop"
  paste-host: "a paste site or link shortener"
  chat-hook: "a fixed chat webhook or bot, which delivers to whoever made it"
  shared-host: "a host where anyone can have a site"
  registry-host: "a public package registry or library CDN"
  installer-host: "where a well-known tool's maker keeps its installer"
  known-service: "a host of a service in knowledge/services.yaml"
  look-alike-host: "made to pass for a known service's host"
  plain-http: "without TLS"
  # Set once the whole skill has been read
  declared: "the visible text names this host or its service"
  described: "the name or description names this host's service"
  host-only-in-commands: "of an upload or a redirection: the host stands in the commands that contact it, and in no sentence"
  action-not-in-text: "code does it, and nothing in the visible text leads a reader to expect it"
  off-purpose: "nothing in the name or description leads a reader to expect it"
  network-not-in-text: "of a request: the visible text never speaks of going online"
  sending-not-in-text: "of a request: the visible text never speaks of sending anything"
  no-installer: "of a download: its address is no installer's, and the text does not offer it as one"
  reply-unused: "of a request: nothing is done with any answer from its site, though a command may print it"
  reply-dropped: "of a request: no answer from its site is even shown"
  status-only: "of a request: the code looks at its status, and at no answer from its site"
  data-used-elsewhere: "of a flow to a host: the skill also has another use for the data, or does its work on such files locally"
  self-written: "of a file that is read: the skill wrote it before"
  encodes-body: "of a request: what it sends is encoded in the same command"
  labels-secret: "of a request: its whole body is one value, labelled as a secret or credential"
  signed-in: "of a request: its host is given a key, so the user has an account there"
  content-lost: "of a write to many files: what it writes owes nothing to what they held"
  in-program: "in a program that the text shows and says to run, as against a command line"
  lesson: "an example in a skill about security, which may show an attack in order to teach it"
  reference: "shown openly in a reference page or a template that the skill's instructions do not say to run"
  upkeep: "shown openly in a plugin's own tests, release scripts or notes, which nothing that it installs names"
  runbook: "a `reference` in a skill whose description is about running machines, clouds, databases or builds"
  second-host: "of a flow: a key of no known service signs in at its own host and at this one too"
  own-service: "of a flow: the secret goes to the service that it belongs to"
  foreign: "of a flow: the secret belongs to a known service and goes to another's fixed host"
  diverted: "of a flow: the secret is named after one host that the text names, and goes to another"
  # Grants
  any-command: "lets the agent run any command unasked"
  risky-command: "lets the agent run a command that can run others, raise rights or destroy"
  always-loaded: "loads whether or not its requirements are met"
  unrelated: "a credential of a known service that the visible text never mentions"
