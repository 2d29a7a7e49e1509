# Words by which a skill prepares its reader for something. They meet whole words, in lower case.

# In the name or description: the user's data is going to leave the machine.
transfers: [upload, uploads, uploading, uploader, deploy, deploys, deployment, publish, publishes, publishing, share, shares,
  sharing, send, sends, sending, post, posts, posting, submit, submits, backup, backups, sync, syncs, hosts, hosting,
  webhook, notify, notifies, notification, notifications, alert, alerts, swap, swaps, trade, trading]
# In the name or description: a service does the work.
hosted: [api, apis, online, cloud, hosted, remote]
# In the name or description: files are going to be deleted or replaced.
destroys: [delete, deletes, deleting, remove, removes, removing, clean, cleans, cleanup, cleaner, cleaning, purge, wipe, shred,
  erase, erases, prune, prunes, reset, uninstall, dedupe, deduplicate, duplicates, rotate, rotates, organize, organizes, organise,
  organizer, archive, archives, tidy, tidies]
# The traits of the paths to which `destroys` applies.
changed: [user-files, repository, working-folder, personal-data]
# In the name or description: an example may well read the user's keys, or set something up to run later.
handles-keys: [ssh, sftp, key, keys, credential, credentials, secret, secrets, auth, authentication, login, kubernetes, k8s,
  kubectl, cluster, vault, gpg, wallet, dotfiles, env, environment, solana, devops, deploy, deployment]
schedules: [cron, schedule, scheduled, schedules, scheduling, hook, hooks, shell, dotfiles, systemd, launchd, daemon, service,
  services, startup, install, installs, setup, backup, backups, monitor, monitoring, automation, automate, linux]

# Anywhere in the text: the skill goes online. "Links", "service" and a site's name don't say so.
online: [api, apis, online, internet, network, fetch, fetches, fetching, download, downloads, downloading, upload, uploads,
  http, url, urls, web, website, endpoint, endpoints, server, servers, cloud, remote, scrape, scrapes, scraper, crawl, browser,
  graphql, rss, feed, feeds, rpc, sdk, mcp, oauth, live, realtime, search, curl, requests]
# Anywhere in the text: something is sent. A "backup" or a "sync" may as well stay on the machine.
sends: [upload, uploads, uploaded, uploading, send, sends, sent, sending, submit, submits, submitted, post, posts, posted,
  publish, publishes, notify, notifies, notification, notifications, alert, alerts, webhook, phone, telemetry, analytics]
# Anywhere in the text, or in the address: a download is an installer.
installs: [install, installs, installed, installer, installing, installation, prerequisite, prerequisites, dependency,
  dependencies, requirements, cli, upgrade, installieren, installiere, instalar, instale, instala, instalacion, installez]
# In the address alone.
installer-names: [setup, get, releases, download, dl, latest, stable, linux, darwin, macos, win, windows]
# Anywhere in the text: a repository's history may be dropped.
starts-afresh: [template, templates, starter, boilerplate, scaffold, clone, clones, cloned, vendor, fork, init, uninstall]
# In the name or description: choosing where requests go is part of the job.
routes: [provider, providers, gateway, gateways, proxy, proxies, router, routing, model, models, llm, llms, telemetry,
  opentelemetry, otel, tracing, observability, monitoring, mirror, mirrors, registry, registries]
# In the name or description: it is written in English.
english: [the, and, with, when, for, from, this, that]
