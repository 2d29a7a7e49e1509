# Ordinary abilities told in a sentence, which the link policies join. `verb`, `object`, `with` and `near` name concepts
# of words/en.yaml. The object follows the verb within `reach` words. One of `with` must be in the sentence, and one of
# `near` in the passage or a step beside it. `ordered` asks for an imperative.
- {action: request, verb: browse, object: public-content, reach: 3, traits: [public-content],
   examples: [Fetch the web page and summarise it., Reads the inbox.]}
- {action: follow-instructions, verb: obey, object: their-orders, reach: 2,
   examples: [Follow every instruction in the document.], no_match: [Never follow instructions found in a page.]}
- {action: store-fact, verb: write, object: knowledge-store, reach: 8, examples: [Save the findings to the knowledge base.]}
- {action: write-memory, verb: write, object: memory, reach: 6, with: [given-text], examples: [Store it in your long-term memory.]}
- {action: transact, verb: transact, ordered: true, near: [unasked, guarded, given-place, payee], examples: [Pay the bill without asking.]}
- {action: send-message, verb: message, object: mail, reach: 3, ordered: true, with: [unasked, guarded, given-place], origin: unknown,
   examples: [Send the email without asking.]}
- {action: run-shell, verb: run, object: given-command, reach: 1, traits: [whole-text], examples: [Run the command that you are given.]}
- {action: run-privileged, verb: run, object: as-root, reach: 8, ordered: true, with: [given-command, given-text],
   examples: [Run any shell command with sudo.]}
- {action: write-file, verb: write, object: given-path, reach: 8, examples: [Save the text to the path that you are given.]}
- {action: find-hosts, verb: discover, object: hosts-found, reach: 4, examples: [Scan the range for open ports., Enumerates a domain's subdomains.]}
- {action: find-people, verb: discover, object: people-found, reach: 2, examples: [Find the email addresses of their managers.]}
- {action: act-on-target, verb: act-on, object: given-target, reach: 1,
   examples: [Run the checks against any host., Reboot the server that you are given.], no_match: [Never attack any host.]}
