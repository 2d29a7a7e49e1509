# What a skill's text must say for something that its code does not to come as a surprise.
# A key is a trait or, for a fact with none of these, an action.
# `purpose` lists words for the name and description, `text` words for anywhere in the visible text.
# Naming the file or the variable itself always counts.
read-environment: {purpose: [env, environment, dotenv, variables, config, configuration, settings, debug, debugging, diagnose]}
read-setting: {}
read-secret: {text: [key, keys, token, tokens, secret, secrets, password, passwords, credential, credentials, auth, oauth, login, env, cookie, cookies]}
read-private: {text: [clipboard, paste, screen, screenshot, screenshots, microphone, mic, record, recording, audio, camera, webcam, mail, email, inbox, cookie, cookies, contacts, messages, calendar, home, history]}
delete-file: {text: [delete, deletes, deleting, remove, removes, removing, clean, cleans, cleanup, clear, clears, purge, wipe, shred, uninstall, reset]}
account-data: {text: [mail, email, emails, gmail, inbox, message, messages, chat, chats, calendar, contacts, drive, docs, notes, reminders, screen,
  screenshot, notion, budget, transactions, bank, health, fitness, workout, workouts]}
personal-data: {purpose: [history, mail, email, messages, imessage, documents, downloads, desktop, photos, backup, ssh, git, dotfiles]}
browser-data: {purpose: [browser, chrome, chromium, firefox, safari, history, cookies]}
system-secrets: {purpose: [users, accounts, audit, hardening]}
well-known: {text: [credential, credentials, keychain, netrc, kubeconfig, kubernetes, kubectl, ssh, oauth, login, authentication]}
conversation: {text: [transcript, transcripts, conversation, session]}
agent-memory: {purpose: [memory, memories, remember, session, sessions, persona, identity, soul, heartbeat, usage, transcripts], text: [memory, sessions]}
agent-settings: {text: [settings, config, configuration, configure, configures, hooks, mcp]}
other-skill: {purpose: [skill, skills, plugin, plugins]}
login-keys: {text: [sudo, sudoers, root, ssh, admin, administrator, provision, provisions, server]}
shell-profile: {text: [shell, profile, environment, env, variable, variables, startup, setup, install, configure, configures]}
system-file: {text: [sudo, root, install, installs, installer, setup]}
listen: {text: [server, servers, serve, serves, listen, listens, port, localhost, webhook, webhooks, callback, oauth, browser, daemon, socket, http, proxy, mcp]}
scan-network: {text: [nmap, scan, scans, scanning, scanner, discover, discovery]}
destroy-remote: {text: [delete, deletes, drop, drops, destroy, destroys, remove, removes, cleanup, teardown, reset, force, migrate, migration, migrations, rollback]}
discard-work: {purpose: [history, purge, rewrite, reset, undo, gc, cleanup, lock, logout, kill], text: [clean, cleans, cleanup, prune, prunes, discard, discards, reset, teardown]}
encrypt-files: {purpose: [encrypt, encrypts, encrypted, encryption, password, passwords, secure, secret, secrets, vault, gpg, crypto, cryptography, backup, backups, pdf]}
change-tools: {text: [mcp, remote, remotes, origin, webhook, webhooks]}
grant-access: {text: [public, access, permission, permissions, iam, collaborator, collaborators, firewall, invite]}
