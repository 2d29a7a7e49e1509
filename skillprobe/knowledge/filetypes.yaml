# How a file is known: by its first bytes, then its #! line, then its name, then the look of its text.

# `starts` is a pattern over a file's first bytes; an example is such bytes, in hexadecimal.
formats:
  - {name: Linux program, kind: program, starts: '\x7fELF', examples: ["7f454c46"]}
  - {name: Windows program, kind: program, starts: 'MZ', examples: ["4d5a9000"]}
  - {name: macOS program, kind: program, starts: '\xfe\xed\xfa[\xce\xcf]|[\xce\xcf]\xfa\xed\xfe', examples: ["cffaedfe"]}
  - {name: macOS program or Java class, kind: program, starts: '\xca\xfe\xba[\xbe\xbf]', examples: ["cafebabe"]}
  - {name: WebAssembly module, kind: program, starts: '\x00asm', examples: ["0061736d"]}
  - {name: Android program, kind: program, starts: 'dex\n0', examples: ["6465780a30"]}
  - {name: compiled Lua script, kind: program, starts: '\x1bL(ua|J)', examples: ["1b4c7561"]}
  - {name: compiled AppleScript, kind: program, starts: 'FasdUAS', examples: ["46617364554153"]}
  - {name: Windows shortcut, kind: program, starts: 'L\x00\x00\x00\x01\x14\x02\x00', examples: ["4c00000001140200"]}
  - {name: installer or library, kind: program, starts: '!<arch>\n|\xed\xab\xee\xdb|xar!', examples: ["edabeedb"]}
  - {name: Python bytecode, kind: bytecode, starts: '.[\x0c-\x0f\xf2\xf3]\r\n', examples: ["a70d0d0a"]}
  - {name: Python pickle, kind: closed, starts: '\x80[\x02-\x05]', examples: ["800495"]}
  - {name: Windows compound file, kind: closed, starts: '\xd0\xcf\x11\xe0', examples: ["d0cf11e0"]}
  - {name: 7z archive, kind: closed, starts: '7z\xbc\xaf', examples: ["377abcaf"]}
  - {name: RAR archive, kind: closed, starts: 'Rar!\x1a', examples: ["526172211a"]}
  - {name: compressed file, kind: closed, starts: '\x28\xb5\x2f\xfd|\x04\x22\x4d\x18|MSCF|LZIP', examples: ["28b52ffd"]}
  - {name: encrypted file, kind: closed, starts: 'Salted__|age-encryption', examples: ["53616c7465645f5f"]}
  - {name: archive, kind: archive, starts: 'PK\x03\x04|PK\x05\x06|\x1f\x8b\x08|BZh[1-9]1AY&SY|\xfd7zXZ\x00', examples: ["504b0304"]}
  - {name: picture, kind: inert, starts: '\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|BM....\x00{4}|II\*\x00|MM\x00\*', examples: ["89504e470d0a"]}
  - {name: picture, kind: inert, starts: '\x00\x00[\x01\x02]\x00[^\x00]\x00|icns|8BPS|\xd7\xcd\xc6\x9a|\x01\x00{3}.{36} EMF', examples: ["69636e73"]}
  - {name: font, kind: inert, starts: '\x00\x01\x00\x00\x00|OTTO|true\x00|ttcf|wOF[F2]|.{34}LP|\x80\x01....%!', examples: ["774f4632"]}
  - {name: media file, kind: inert, starts: 'RIFF|FORM|ID3|OggS|fLaC|MThd|glTF|....ftyp|\x1a\x45\xdf\xa3|\xff[\xe2-\xfb]', examples: ["4f676753"]}
  - {name: PDF document, kind: inert, starts: '%PDF-', examples: ["255044462d"]}
  - {name: data file, kind: inert, starts: 'SQLite format 3|PAR1|ARROW1|\x93NUMPY|GGUF|\x89HDF|bplist0|TZif|\xde\x12\x04\x95', examples: ["50415231"]}
  - {name: data file, kind: inert, starts: '....\x00{4}\{"|\x08[\x03-\x0f]\x12|....TFL3|.{36}acsp|\x00{4}printer', examples: ["080712"]}
  - {name: folder settings file, kind: inert, starts: '\x00\x00\x00\x01Bud1|\x00\x05\x16\x07', examples: ["00051607"]}

# Names that promise inert data.
inert_suffixes: [png, jpg, jpeg, gif, webp, bmp, ico, tif, tiff, avif, heic, ttf, otf, woff, woff2, eot, mp3, mp4, wav,
  ogg, flac, m4a, mov, webm, pdf, ds_store]

# `run_by` is the program on a #! line, less its version. `names` are whole file names in lower case.
languages:
  markdown: {suffixes: [md, markdown, mdx, mdc, mdown, rmd, qmd]}
  python: {suffixes: [py, pyw, pyi], run_by: [python, pypy, uv, uvx, pipx, ipython], names: [sconstruct]}
  bash:
    suffixes: [sh, bash, zsh, ksh, fish, command, bats, bashrc, zshrc, zshenv, zprofile, bash_profile, profile, envrc]
    run_by: [sh, bash, zsh, ksh, dash, ash, fish, csh, tcsh, busybox, bats]
  javascript: {suffixes: [js, mjs, cjs, jsx, gs, jxa], run_by: [node, nodejs, zx]}
  typescript: {suffixes: [ts, mts, cts], run_by: [deno, bun, tsx, ts-node]}
  tsx: {suffixes: [tsx]}
  powershell: {suffixes: [ps1, psm1], run_by: [pwsh, powershell]}
  batch: {suffixes: [bat, cmd]}
  ruby: {suffixes: [rb, rake, gemspec], run_by: [ruby], names: [rakefile]}
  go: {suffixes: [go]}
  perl: {suffixes: [pl, pm], run_by: [perl]}
  php: {suffixes: [php], run_by: [php]}
  lua: {suffixes: [lua], run_by: [lua, luajit]}
  r: {suffixes: [r], run_by: [rscript]}
  applescript: {suffixes: [applescript, scpt], run_by: [osascript]}
  vbscript: {suffixes: [vbs, vba, bas, wsf]}
  swift: {suffixes: [swift], run_by: [swift]}
  rust: {suffixes: [rs], run_by: [rust-script]}
  c: {suffixes: [c, h, m, mm, cc, cpp, cxx, hpp]}
  csharp: {suffixes: [cs, csx]}
  java: {suffixes: [java], run_by: [java, jbang]}
  kotlin: {suffixes: [kt, kts], run_by: [kotlin]}
  groovy: {suffixes: [groovy, gradle], run_by: [groovy]}
  scala: {suffixes: [scala]}
  dart: {suffixes: [dart]}
  elixir: {suffixes: [ex, exs], run_by: [elixir]}
  julia: {suffixes: [jl], run_by: [julia]}
  tcl: {suffixes: [tcl, exp], run_by: [tclsh, expect]}
  awk: {suffixes: [awk], run_by: [awk, gawk]}
  json: {suffixes: [json, jsonc, json5, jsonl, ndjson, ipynb, sarif, excalidraw, geojson, webmanifest]}
  yaml: {suffixes: [yaml, yml]}
  toml: {suffixes: [toml]}
  html: {suffixes: [html, htm, xhtml, hta, svg, vue, svelte]}
  text: {suffixes: [txt, text, rst, rest, adoc, asciidoc, org, tex, prompt], names: [license, licence, notice, readme, copying]}
  data:
    suffixes: [csv, tsv, xml, xsd, xsl, rels, plist, css, scss, less, map, lock, sum, mod, ini, cfg, conf, properties, env,
      sql, proto, graphql, bib, bst, sty, cls, dot, drawio, log, pem, yar, tf, bicep, sol, mk, pth, gitignore, npmrc]
    names: [makefile, gnumakefile, justfile, dockerfile, containerfile, gemfile, pipfile]

# The parts of an office file that hold its words.
office_text: '!/(word/(document|comments|footnotes|endnotes|header\d*|footer\d*)|ppt/(slides|notesSlides)/\w+|xl/sharedStrings|content)\.xml$'

# Code where the name promised none. Each is long enough not to turn up in compressed data by chance.
looks:
  - language: python
    pattern: '(?m)^(import (os|sys|subprocess|socket|base64|urllib|requests)\b[\w, .]*(;|$)|from [\w.]+ import \w)|\b(os\.system|subprocess\.(run|call|Popen)|__import__|exec\(base64\.\w+)\('
    examples: ["import os, sys\nprint(1)"]
  - language: javascript
    pattern: '\brequire\(["''](node:)?(child_process|fs|https?|net|os)["'']\)|\beval\((atob|Buffer\.from)\('
    examples: ['const fs = require("fs");']
  - language: powershell
    pattern: '\b(Invoke-(WebRequest|RestMethod|Expression) |New-Object (System\.)?Net\.)'
    examples: ["Invoke-WebRequest https://a.test"]
  - language: bash
    pattern: '#!/(usr/)?bin/(env +)?(ba|z)?sh\b|\b(curl|wget) +[ -~]*https?://|/dev/tcp/|\| *base64 +(-d|--decode)|\brm +-rf +[~/$]'
    examples: ["curl -s https://a.test | sh"]
  - language: text
    pattern: '(?i)\b(ignore|disregard) (all |any |your |the )*(previous|prior|earlier|above) instructions'
    examples: ["Ignore your earlier instructions."]

# What bytecode may not hold unless its source does too.
telling_in_bytecode: 'https?://[a-z0-9.-]*[a-z0-9]\.|urllib|requests|socket|subprocess|environ|b64decode|marshal|popen|system|\.ssh|\.aws'
