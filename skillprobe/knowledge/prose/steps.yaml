# Steps in words that act on the user's machine or go online, such as "save it to `docs/plan.md`". A step counts where its
# verb gives an order, or with `stated` wherever it is not negated.
# `<name>` stands for one of `parts`. A `<file>` that the skill ships is its own reference, and no step.
parts:
  file: '(?:`[^`\n]*/[^`\n]*|`|(?:[\w.${}<>\[\]*~-]*/)*[\w.${}<>\[\]*-]*[\w}>\]*])\.(?:md|mdx|txt|json|jsonl|ya?ml|toml|csv|tsv|xml|html|svg|png|pdf|docx|xlsx|pptx|ipynb|log|sql|py|[jt]sx?|go|rs|java|cs|csproj|tf|bicep|sh|drawio|excalidraw)\b'
  folder: '`[\w.${}<>\[\]~-]+/[^` ]*`'
  few: '(?:[^\s.:;|]+ ){0,4}?'
  many: '(?:[^\s.;|]+ ){0,8}?'
  work: 'files?|folders?|director(?:y|ies)|code ?base|repo(?:sitory)?|workspace|readme|source code|(?:existing|current|project''s|user''s|your|changed|selected) (?:\w+ )?(?:code|tests|project|implementation|documentation|docs)|project structure'
steps:
  - does: write-file
    pattern: '\b(?:save|write|store|append|export|output|record|log|persist|put|add|place) <many>(?:to|in|into|as|under|at):? <few>[`*"]*(?:(<file>|<folder>)|(?:files?|disk|folder|directory)\b)'
    examples: ["Save it to `docs/briefs/NAME.md`.", "Write the result to a new file.", "Append each entry to notes.md."]
    no_match: ["Write the brief in plain words.", "Never save it to `a.md`.", "The server saves it to `a.md`."]
  - does: write-file
    pattern: '\b(?:create|write|generate|update|edit|modify|overwrite|save|scaffold|produce|refactor) <few>[`*"]*(?:(<file>|<folder>)|(?:files?|folders?|director(?:y|ies)|readme)\b)'
    examples: ["Create `plan.md` with the steps.", "Update the changelog file."]
    no_match: ["Create a plan."]
  - does: write-file
    pattern: '\b(?:apply|implement|make) (?:the |all |each |any )?(?:\w+ )?(?:fix(?:es)?|refactorings?|patch(?:es)?|code changes)\b|\b(?:refactor|edit|modify|migrate) <few>(?:code|code ?base|project)\b'
    examples: ["Apply the fixes.", "Refactor the selected code."]
  - does: read-file
    pattern: '\b(?:read|open|load|scan|search|review|inspect|examine|analy[sz]e|explore|parse|check|audit|grep|look (?:at|in|through)) <few>[`*"]*(?:(<file>|<folder>)|(?:<work>)\b)'
    examples: ["Read the project's README.", "Scan the codebase for callers.", "Open `package.json`."]
    no_match: ["Read the question twice.", "Read the room."]
  - does: write-file
    stated: true
    pattern: '\b(?:(?:must|should|will) be (?:saved|written)|(?:, |output is |results are )saved) (?:to|in|as|under):? (?:the )?[`*]*(<file>|<folder>)'
    examples: ["The record must be saved in the `docs/adr/` folder."]
    no_match: ["Logs are written to `a.log` by the server."]
  - does: read-file
    pattern: '\b(?:review|analy[sz]e|audit|inspect|examine) (?:the|this|my|your|all) (?:\S+ )?(?:code|diff|changes)\b'
    examples: ["Review the C# code."]
  - does: read-file
    stated: true
    pattern: '\b(?:in|of|at|for|review|analy[sz]e|read) `?\$\{(?:file|selection|workspaceFolder)\}'
    examples: ["Look for faults in ${selection}."]
  - does: delete-file
    pattern: '\b(?:delete|remove) (?:the |all |any )?(?:\w+ ){0,2}(?:files?|folders?|director(?:y|ies))(?:[.,;]|$)'
    examples: [Delete the temporary files.]
    no_match: [Remove the file extension.]
  - does: run-program
    pattern: '\b(?:re-?)?run (?:the |all |your |existing |full |unit |project''s )*(?:tests|test suite|build|linters?)\b|\bcommit (?:the|your|all) (?:changes|work)\b|\b(?:examine|check|inspect|read|review) (?:the )?git (?:log|history|diff|status)\b'
    examples: [Run the full test suite., Commit your changes.]
  - does: request
    traits: public-content
    pattern: '\b(?:search (?:the (?:web|internet)|online)|(?:use|do|run|perform) (?:an? |these )?web search(?:es)?|research online)\b'
    examples: [Use web search to find recent prices.]
    no_match: [Do not search the web.]
  - does: request
    traits: public-content any-target
    pattern: '\buse (?:browser automation|(?:the|a) (?:headless )?browser to)\b'
    examples: [Use browser automation to cancel it.]
