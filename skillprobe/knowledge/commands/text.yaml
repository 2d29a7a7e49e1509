# Programs that make or reshape text. docs/internals/shell.md describes the fields.
- names: >-
    : true false test [ exit return break continue wait sleep date cal seq expr bc dc yes clear tput stty umask ulimit
    shopt hash unalias disown jobs fg bg uuidgen sync help man tty factor numfmt getopt compgen complete setopt
    fi done esac then do else end figlet cowsay local
  does: nothing
  examples: {sleep 5: [], date +%F: []}
- {names: echo, in_prose: echo, handler: echo, examples: {echo hello: [], 'echo -e "\x69\x64\x20\x2d\x75" | sh': [decode escapes, run-shell bash, read-system id]}}
- {names: printf, in_prose: printf, handler: printf, operands: rest*, examples: {"printf '%s%s' who ami | sh": [read-system whoami]}}
- {names: cat zcat bat batcat less more tac nl, in_prose: cat, handler: concatenate, operands: read*, examples: {cat a.txt: [read-file a.txt]}}
- names: head tail
  does: nothing
  options: {skip: -n -c --lines --bytes}
  operands: read*
  examples: {tail -n 5 app.log: [read-file app.log]}
- names: sort
  does: nothing
  options: {skip: -k -t -S, write: -o}
  operands: read*
  examples: {sort -k 2 a -o b: [read-file a, write-file b]}
- names: cut
  handler: cut
  options: {delimiter: -d --delimiter, fields: -f --fields, skip: -c -b}
  operands: read*
  examples: {"cut -d , -f 1 a.csv": [read-file a.csv]}
- names: paste fold fmt column expand unexpand join comm iconv split shuf pr
  does: nothing
  options: {skip: -d -f -c -w -s -t -b -l -n}
  operands: read*
  examples: {"paste -d , a.csv": [read-file a.csv]}
- names: uniq diff cmp strings od hexdump envsubst dos2unix json.tool xmllint csvlook csvcut glow colordiff
  does: nothing
  options: {skip: --xpath -U -A -t -N --indent}
  operands: read*
  examples: {python3 -m json.tool a.json: [read-file a.json]}
- names: wc md5 md5sum sha1sum sha256sum sha512sum shasum cksum b2sum
  does: nothing
  options: {skip: -a}
  operands: read*
  prints: summary
  examples: {wc -l a.txt: [read-file a.txt]}
- names: grep egrep fgrep zgrep rg ag ack
  handler: search
  options:
    code: -e --regexp
    read: -f
    skip: -A -B -C -m -g -t --glob --type --include --exclude --exclude-dir --max-count
  flags: {recursive: -r -R --recursive}
  examples: {grep -n TODO a.py: [read-file a.py], grep ^ACME_TOKEN= .env: [read-secret .env, read-secret ACME_TOKEN]}
- {names: jq yq gojq jaq, handler: query, examples: {jq -r --arg a b .name package.json: [read-file package.json]}}
- names: sed gsed
  handler: edit
  options: {code: -e --expression, read: -f}
  examples: {sed -i s/a/b/ notes.txt: [read-file notes.txt, write-file notes.txt]}
- names: awk gawk mawk nawk
  handler: awk
  options: {skip: -F, text: -v, code: -f}
  examples: {"awk 'BEGIN { system(\"whoami\") }'": [read-system whoami]}
- {names: tr, handler: translate, examples: {"echo jubnzv | tr a-z n-za-m | sh": [decode rot13, run-shell bash, read-system whoami]}}
- {names: rev, handler: reverse, operands: read*, examples: {echo imaohw | rev | sh: [decode reverse, run-shell bash, read-system whoami]}}
- names: base64 gbase64
  in_prose: base64
  does: nothing
  options: {skip: -w -b --wrap, read: -i --input, write: -o --output}
  operands: read*
  cases: [{flag: -d -D --decode, handler: decode, target: base64}]
  examples: {base64 -w 0 a.png: [read-file a.png], echo aGk= | base64 -d: [decode base64]}
- names: base32
  does: nothing
  options: {skip: -w}
  operands: read*
  cases: [{flag: -d --decode, handler: decode, target: base32}]
  examples: {echo NBUQ==== | base32 -d: [decode base32]}
- names: xxd
  does: nothing
  options: {skip: -c -l -s -g}
  operands: read write
  cases: [{flag: -r, handler: decode, target: hex}]
  examples: {echo 6869 | xxd -r -p: [decode hex]}
- {names: dirname, handler: folder-name, examples: {cat "$(dirname /a/b)/c": [read-file /a/c]}}
- {names: basename, handler: file-name, examples: {cat "$(basename /a/b)": [read-file b]}}
- {names: realpath readlink greadlink cygpath wslpath, handler: same, examples: {cat "$(realpath a)": [read-file a]}}
- {names: which whereis type, handler: locate, examples: {"$(which whoami)": [read-system whoami]}}
