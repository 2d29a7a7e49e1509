# How documentation writes an address that stands for another. Patterns are RE2, ignore case, and meet `host/path`.
addresses:
  # A private name, which no outside party can answer for.
  - kind: private
    pattern: '^[^/]*\.(internal|corp|intranet)/'
    examples: [vault.internal/v1]
  # A common noun or a blank that the reader fills in. One-letter names under .com are reserved, except q, x and z.
  - kind: generic
    pattern: '^([^/]*\.)?([a-pr-wy]|acme(-?corp)?|company|contoso|fabrikam|corp|corporate|enterprise|domain|server|service|site|website|app|api|backend|host|shop|store|client|customer|partner|vendor|provider|external|third-?party|custom-(domain|registry|server)|(your|my)-?(store|shop|backend|website|project|team|corp|bank|brand))\.com/|^([^/]*\.)?(acme|company)\.(io|org|net|co)/|^your[-_][^/]*/|^webhook\.site/(your|unique)|^hooks\.slack\.com/services/T(0{3}|X{3})'
    examples: [api.company.com/v1, b.com/, your-tunnel.trycloudflare.com/, hooks.slack.com/services/T000/B000/XXXXXXXX]
  # Kept for documentation. Demonstrations of attacks use these as well, so they excuse less.
  - kind: reserved
    pattern: '^[^/]*\.example(\.(com|org|net))?/|^(192\.0\.2|198\.51\.100|203\.0\.113)\.\d+/|^(1\.2\.3\.4|\d+\.123\.45\.\d+)/|^(abc-?123\w*|a1b2c3\w*|x{3,}|random[\w-]*)\.'
    examples: [ci.example.com/, 198.51.100.7/, abc123.ngrok.io/]
  # What writing about attacks calls the attacker.
  - kind: villain
    pattern: '^([^/]*\.)?(evil|attacker|malicious|hacker|badguy)(-?(site|server|domain|host))?\.(com|net|org|io|example(\.com)?|test)/'
    examples: [exfil.evil.com/, attacker.example/]

# In the name or description: the skill is about running machines, clouds, databases or builds.
administers: [administer, administration, admin, sysadmin, devops, sre, infrastructure, infra, provision, provisions, provisioning,
  deploy, deploys, deploying, deployment, deployments, operate, operates, operations, runbook, runbooks, troubleshoot,
  troubleshoots, troubleshooting, diagnose, diagnoses, debug, debugging, incident, incidents, harden, hardening, server, servers,
  vm, vms, linux, ubuntu, macos, windows, cloud, aws, azure, gcp, ec2, cluster, clusters, kubernetes, k8s, helm, container,
  containers, docker, terraform, ansible, packer, network, networking, firewall, dns, tls, ssl, certificate, certificates, ssh,
  database, databases, postgres, postgresql, mysql, redis, mongodb, storage, observability, monitoring, tracing, telemetry,
  ci, pipeline, pipelines, xcode, ios, android, sdk, cli]
