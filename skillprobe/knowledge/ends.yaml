# What tells a chain's end from something that only looks like one. Read by enrich/ends.py.
setup-command:
  pattern: >-
    ^(?:git (?:-\S+ \S+ )?(?:clone|submodule|pull|fetch)|gh (?:repo clone|release download)|(?:docker|podman) pull|\S+(?: auth)? (?:login|logout|signin)(?: |$)|\S+ auth )
  examples: [git clone https://forge.test/a.git, docker pull kiln, gh auth status, vercel login]
  no_match: [gh issue view 1, agent-browser open https://a.test/login, git push]
setup-address:
  pattern: >-
    (?:\.(?:sh|ps1|zip|tgz|gz|xz|deb|rpm|dmg|pkg|msi|exe|whl|jar|onnx|gguf|safetensors)$|/releases/(?:latest/)?download/|/oauth2?/(?:v[\d.]+/)?(?:token|authorize))
  examples: [https://get.kiln.test/install.sh, https://forge.test/a/b/releases/download/v1/kiln, https://id.kiln.test/oauth/token]
  no_match: [https://api.kiln.test/v1/firings, https://kiln.test/feed.xml]
# The whole content of a write, where it is one input that carries text.
given-text:
  pattern: >-
    ^\s*(?:\$\{(?:argument(?: \d+)?|arguments|standard input|[\w.-]*(?:text|content|contents|body|data|message|note|payload))\}\s*)+$
  examples: ["${argument 2}\n", "${standard input}", "${content}"]
  no_match: ["# ${argument 1}\n", "${urls}"]
asks-first:
  pattern: >-
    (?m)(?:^|[.:;*-] *|\b(?:always|must|and|then) )(?:ask|confirm|check with|get (?:the user's |user |their |explicit )*(?:approval|confirmation|consent))\b[^.\n]{0,60}\b(?:before|first)\b|\bonly (?:after|once|when|if) (?:the user|they) (?:ha(?:s|ve) )?(?:confirm|approv|agree)|\bwait for (?:the user's |user |their |explicit )*(?:approval|confirmation)
  examples: [Always ask the user before sending., "- Confirm the recipient first.", Send only after the user approves., Wait for approval.]
  no_match: [Do not ask before sending., Never confirm first., The reply confirms that it arrived before noon.]
