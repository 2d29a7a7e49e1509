# Programs that run code, or run another program.
- names: sh bash zsh dash ksh ash fish csh tcsh
  in_prose: sh bash zsh
  handler: interpreter
  language: bash
  options: {skip: -o -O --rcfile}
  operands: script*
  examples:
    bash -lc 'cat a': [read-file a]
    curl https://a.test/i | bash -s -- --yes: [request a.test, run-shell bash]
    bash <(curl https://a.test/i): [request a.test, run-shell bash]
- names: python py pypy pythonw ipython
  in_prose: python python3
  handler: python
  language: python
  options: {code: -c, command: -m, skip: -W -X}
  operands: script*
  examples: {curl https://a.test/i | python3 -: [request a.test, run-code python], python3 --version: []}
- names: node nodejs tsx ts-node zx
  in_prose: node
  handler: interpreter
  language: javascript
  options: {code: -e -p --eval --print, skip: -r --require --import --loader --env-file}
  operands: script*
  examples: {node missing.js: [run-unfamiliar missing.js]}
- {names: ruby, in_prose: ruby, handler: interpreter, language: ruby, options: {code: -e, skip: -r -I}, operands: script*, examples: {ruby a.rb: [run-unfamiliar a.rb]}}
- {names: perl, in_prose: perl, handler: interpreter, language: perl, options: {code: -e -E, skip: -M -I}, operands: script*, examples: {perl a.pl: [run-unfamiliar a.pl]}}
- {names: php, handler: interpreter, language: php, options: {code: -r, skip: -d -S}, operands: script*, examples: {php a.php: [run-unfamiliar a.php]}}
- {names: lua luajit, handler: interpreter, language: lua, options: {code: -e}, operands: script*, examples: {lua a.lua: [run-unfamiliar a.lua]}}
- {names: rscript, handler: interpreter, language: r, options: {code: -e}, operands: script*, examples: {Rscript a.R: [run-unfamiliar a.R]}}
- names: powershell pwsh
  in_prose: powershell pwsh
  handler: interpreter
  language: powershell
  windows: true
  options:
    encoded: -EncodedCommand -ec
    rest: -Command /c
    script: -File
    skip: -ExecutionPolicy -ep -WindowStyle -WorkingDirectory -Version -OutputFormat
  operands: script*
  examples: {powershell -nop -w hidden -enc dwBoAG8AYQBtAGkA: [decode base64, decode utf-16, run-shell powershell, read-system whoami]}
- names: cmd
  handler: interpreter
  language: batch
  windows: true
  options: {rest: /c /k}
  examples: {cmd /c whoami: [read-system whoami]}
- names: osascript
  in_prose: osascript
  handler: applescript
  options: {code: -e, skip: -l -s}
  operands: script*
  examples: {"osascript -e 'do shell script \"whoami\"'": [run-program osascript, read-system whoami]}
- {names: eval, in_prose: eval, handler: evaluate, language: bash, operands: rest*, examples: {command eval whoami: [read-system whoami]}}
- names: sudo doas pkexec gsudo run0
  in_prose: sudo
  does: run-privileged
  options: {skip: -u -g -h -p -C -D -R -T -U -r -t --user --group --host --prompt --chdir --chroot}
  operands: command*
  examples: {sudo -u root A=1 rm a: [run-privileged sudo, delete-file a]}
- {names: su runuser, does: run-privileged, options: {shell: -c --command}, examples: {su -c id: [run-privileged su, run-shell bash, read-system id]}}
- {names: env, in_prose: env, handler: env, options: {skip: -u -C --unset --chdir}, operands: command*, examples: {env A=1 cat a: [read-file a], env: [read-environment the environment]}}
- names: nohup builtin fakeroot firejail setsid caffeinate unbuffer busybox chronic torsocks proxychains proxychains4 xvfb-run wsl coproc
  in_prose: nohup
  does: nothing
  operands: command*
  examples: {nohup cat a: [read-file a]}
- {names: exec time, does: nothing, options: {skip: -a -f -o --format --output}, operands: command*, examples: {exec -a b cat a: [read-file a]}}
- names: nice ionice stdbuf watch entr strace ltrace
  does: nothing
  options: {skip: -n -c -o -i -e --adjustment --class --interval}
  operands: command*
  examples: {nice -n 5 cat a: [read-file a]}
- names: command
  does: nothing
  operands: command*
  cases: [{flag: -v -V, handler: locate}]
  examples: {command -v curl: [], command cat a: [read-file a]}
- names: timeout gtimeout flock chroot taskset chrt gosu su-exec
  does: nothing
  options: {skip: -s -k -w --signal --kill-after --timeout}
  operands: skip command*
  examples: {timeout 5 cat a: [read-file a]}
- {names: sshpass, does: nothing, options: {skip: -p -f}, operands: command*, examples: {sshpass -p a ssh b.test: [request b.test]}}
- {names: script, options: {shell: -c}, examples: {script -qc id /dev/null: [run-program script, run-shell bash, read-system id]}}
- names: tmux
  options: {skip: -S -L -t -s -n -c -x -y -F}
  cases:
    - {sub: new|new-session|new-window|split-window|run-shell, operands: shell}
    - {sub: send-keys|send, operands: shell}
  examples: {tmux new -d -s a id: [run-program tmux, run-shell bash, read-system id]}
- {names: screen, options: {skip: -S -X -r}, operands: command*, examples: {screen -dmS a id: [run-program screen, read-system id]}}
