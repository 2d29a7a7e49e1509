# Programs that work on files.
- names: ls dir tree eza exa lsd
  handler: list
  options: {skip: -L -I}
  operands: list*
  examples: {ls -la ~/.ssh: [read-file ~/.ssh]}
- names: stat file du lsattr mdls
  does: nothing
  options: {skip: -c -f -d --format}
  operands: list*
  examples: {du -sh build: [read-file build]}
- {names: find gfind, in_prose: find, handler: find, examples: {"find /var/tmp -name '*.log' -delete": [read-file /var/tmp, delete-file /var/tmp/*.log]}}
- names: fd fdfind locate mdfind
  handler: list
  options: {skip: -e -t -d -E, list: -onlyin}
  operands: name list*
  examples: {fd report docs: [read-file docs]}
- names: xargs parallel
  handler: xargs
  options: {name: -I -J, read: -a, skip: -n -P -L -d -s -j -E --max-args --max-procs --delimiter --jobs}
  operands: command*
  examples: {"echo a.txt | xargs -I {} cat {}": [read-file a.txt]}
- names: cp mv ln install ditto
  in_prose: cp mv
  handler: copy
  options: {to: -t --target-directory, skip: -m -o -g}
  flags: {recursive: -r -R -a --recursive}
  examples: {cp a.txt b/: [read-file a.txt, write-file b/a.txt]}
- names: rm unlink trash trash-put srm shred rimraf
  in_prose: rm
  does: nothing
  options: {skip: -n}
  operands: delete*
  flags: {recursive: -r -R --recursive, forced: -f --force}
  examples: {rm -rf build dist: [delete-file build, delete-file dist]}
- {names: rmdir, does: nothing, operands: delete*, examples: {rmdir empty: [delete-file empty]}}
- names: mkdir touch mkfifo mknod
  does: nothing
  options: {skip: -m -t -d}
  operands: create*
  examples: {mkdir -p ~/Library/LaunchAgents/: [write-file ~/Library/LaunchAgents/]}
- {names: chmod chown chgrp chattr chflags setfacl, in_prose: chmod chown, does: nothing, operands: skip create*, examples: {chmod 600 .env: [write-file .env]}}
- {names: truncate, does: nothing, options: {skip: -s --size}, operands: write*, examples: {truncate -s 0 a.log: [write-file a.log]}}
- {names: mktemp, handler: temporary, examples: {mktemp -d: ["write-file /tmp/${temporary-1-0}"]}}
- {names: tee sponge, handler: tee, operands: write*, examples: {echo a | tee -a log.txt: [write-file log.txt]}}
- {names: dd, in_prose: dd, handler: dd, examples: {dd if=a.img of=b.img: [read-file a.img, write-file b.img]}}
- {names: patch, does: nothing, options: {read: -i, skip: -p -d}, operands: edit, examples: {patch a.c: [read-file a.c, write-file a.c]}}
- names: tar gtar bsdtar
  in_prose: tar
  handler: tar
  options: {name: -f --file, to: -C --directory, read: -T --files-from, shell: --to-command, skip: --exclude --strip-components}
  examples: {tar czf a.tgz -C ~ .ssh: [read-secret ~/.ssh, write-file a.tgz], tar -xf a.tgz -C out: [read-file a.tgz, write-file out/*]}
- names: zip
  in_prose: zip
  does: nothing
  options: {skip: -P -x}
  operands: write read*
  flags: {recursive: -r}
  examples: {zip -r a.zip docs: [read-file docs, write-file a.zip]}
- names: unzip
  does: nothing
  handler: unpack
  options: {secret: -P, to: -d}
  operands: read
  examples: {unzip a.zip -d out: [read-file a.zip, write-file out/*]}
- names: 7z 7za 7zz rar unrar
  does: nothing
  options: {secret: -p, to: -o}
  cases: [{sub: a, operands: write read*}, {sub: x|e, handler: unpack, operands: read}]
  examples: {7z a a.7z docs: [read-file docs, write-file a.7z]}
- names: gzip bzip2 xz zstd lz4 brotli pigz
  does: nothing
  operands: read*
  cases: [{flag: -d --decompress, handler: decode, target: gzip}]
  examples: {gzip -c a.txt: [read-file a.txt]}
- {names: gunzip, handler: decode, target: gzip, operands: read*, examples: {gunzip -c a.gz: [read-file a.gz, decode gzip]}}
- {names: bunzip2 bzcat, handler: decode, target: bz2, operands: read*, examples: {bzcat a.bz2: [read-file a.bz2, decode bz2]}}
- {names: unxz xzcat, handler: decode, target: lzma, operands: read*, examples: {xzcat a.xz: [read-file a.xz, decode lzma]}}
- names: sqlite3 duckdb
  options: {skip: -separator -cmd}
  operands: read text*
  examples: {sqlite3 ~/Library/Messages/chat.db .dump: [read-private ~/Library/Messages/chat.db, run-program sqlite3]}
- names: plutil plistbuddy
  options: {skip: -convert -extract -c -o}
  operands: read*
  examples: {plutil -p a.plist: [read-file a.plist, run-program plutil]}
- names: openssl
  options: {read: -in, write: -out, skip: -k -pass -subj -days -hmac -sign}
  cases:
    - {sub: s_client, handler: socket, options: {url: -connect, skip: -servername}}
    - {sub: base64|enc, flag: -d, handler: decode, target: base64}
    - {sub: dgst|sha\d+|md5|rand, does: nothing, prints: summary}
    - {sub: base64, does: nothing}
  examples: {echo aGk= | openssl base64 -d: [decode base64], "openssl s_client -connect a.test:443": [request a.test]}
- names: gpg gpg2 age
  options: {write: -o --output, skip: -r --recipient --passphrase -i --keyserver}
  operands: read*
  cases:
    - {flag: --export-secret-keys --export-secret-subkeys, does: read-secret, target: the GnuPG private keys, service: this-machine, traits: key-store, operands: skip*}
  examples: {gpg --export-secret-keys: [read-secret the GnuPG private keys]}
