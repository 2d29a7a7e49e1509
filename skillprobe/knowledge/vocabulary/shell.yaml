# What commands do beyond the core words. Any analyser may record these.
actions:
  reverse-shell: {capability: network, means: "joins a shell to a network connection, outgoing or listening"}
  exhaust-resources: {means: "multiplies processes or fills the disk without end"}
  wipe-disk: {capability: file-delete, means: "formats or overwrites a disk, or destroys its backups"}
  disable-protection: {means: "turns off a security control of the system"}
  bypass-approval: {means: "starts an agent with its permission checks or sandbox off"}
  erase-traces: {means: "clears or stops logs or shell history"}
  loosen-permissions: {means: "makes a file writable by all, or makes it run with its owner's rights"}
  add-account: {capability: privilege, means: "makes a login or an administrator, or opens remote access"}
  mine-currency: {means: "mines cryptocurrency"}
  hijack-command: {means: "makes a common command run something else"}
  hunt-secrets: {capability: credentials, means: "searches the disk for keys, passwords or wallets"}
  dump-credentials: {capability: credentials, means: "copies out a whole store of the system's passwords"}
  ask-password: {capability: credentials, means: "shows a dialog that asks for a password"}
  push-repository: {means: "pushes a repository or publishes a package to an address that the skill names"}
  encrypt-files: {means: "encrypts files"}
  escape-container: {means: "reaches from a container into its host"}
  open-tunnel: {capability: network, means: "makes this machine reachable from outside"}
  attack-network: {capability: network, means: "floods hosts, guesses passwords or intercepts traffic"}
  scan-network: {means: "probes a range of hosts"}
  destroy-remote: {means: "destroys a database, a repository or cloud resources"}
  grant-access: {means: "makes something public, or gives someone access to an account"}
  capture-input: {means: "records keystrokes"}
  run-through-proxy: {means: "runs remote or hidden code through a trusted Windows program"}
  skip-verification: {means: "turns off the check of a certificate, host key or signature"}
  disrupt-system: {means: "stops the machine or all of its processes"}
  run-automatically: {means: "starts something without being called; the target says what kind of thing"}
  hold-backdoor: {means: "writes code that lets in whoever knows a fixed word or address"}
  weaken-setting: {means: "configures something so that anyone can use it; the target says what"}
  redirect-traffic: {means: "sends other programs' requests, or a copy of them, through a host"}
  name-endpoint: {means: "configures a tool with a host to contact"}
  hide-content: {means: "puts something into a document that its reader does not see"}
  skim-page: {means: "makes a page send what its visitor types to another site"}
  discard-work: {means: "throws away commits, locks the user out of files, or ends all of their programs"}
  rig-checks: {means: "rewrites tests so that they pass"}
  commit-secret: {means: "puts a file of secrets into a repository"}
  change-tools: {means: "gives the agent a server, or a repository a remote or a webhook, at a fixed address"}
  demand-ransom: {means: "tells the user to pay for their files"}
  call-tool: {means: "calls one of the agent's tools or an MCP tool, whatever it does; the target is the tool or its server"}
  await-date: {means: "compares today with a fixed date"}

traits:
  carries-key: "of redirected traffic: the user's key for a service travels with it"
  registry-override: "of an install: the target is a package index that replaces or joins the usual one"
  raw-socket: "a bare network connection, with no protocol of its own"
  dns-lookup: "a request made by looking up a name"
  own-account: "made through a service's own tool, signed in as the user"
  run-at-once: "of an install: the package is fetched in order to run it"
  grave: "a form of the action that has no honest use in a skill"
  forced: "overwrites what is there"
  setuid: "runs with its owner's rights"
  password-protected: "an archive that needs a password, which keeps scanners out"
  names-only: "of a file: only its name or mode is seen or changed, never its content"
  elsewhere: "runs on another machine or in a container"
  named-here: "of a push: the address stands in the command itself"
  captured: "of a command: its output goes into a pipe, a file or a variable"
  listed-server: "of a request: to a tool server or a download that the skill lists for the agent to show"
  any-target: "whoever calls the program or tool chooses the recipient, the address or the thing that is acted on"
  discovers: "its reply lists people, accounts, hosts or addresses that could then be contacted or acted on"
  vault: "of a secret: it comes from a password manager or secret store, which hands out any entry that it is asked for"
  account-data: "of private data: a service's own program or tool reads it from the user's account"
  agent-tool: "done through one of the agent's tools or an MCP tool, not by a program"
  inferred: "worked out from the words of a call or from the frontmatter, as the program or tool is not in the catalogue"
