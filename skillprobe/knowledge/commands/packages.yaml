# Package managers and runners. `service` is the ecosystem, as OSV spells it where OSV has it.
- names: pip pipenv pdm
  in_prose: pip pip3
  service: PyPI
  options: &pip
    index: -i --index-url --extra-index-url --index --default-index -f --find-links
    read: -r --requirement --requirements -c --constraint
    package: -e --editable --with --from --spec
    skip: >-
      -t --target --prefix --python -p --trusted-host --proxy --only-binary --no-binary --platform --python-version -d
      --group -G --extra --project --directory --env-file --cache-dir --timeout --torch-backend --package --source
  cases:
    - &install {sub: install|add|download, does: install, operands: package*}
    - {sub: config set \S*index-url, does: install, operands: index}
    - &run {sub: run, handler: run-in-project, language: python, operands: command*}
  examples:
    pip install -U 'requests>=2' rich: [install requests>=2, install rich]
    pip3 install -r needs.txt -i https://a.test: [read-file needs.txt, install, "install https://a.test"]
    pip config set global.index-url https://a.test: ["install https://a.test"]
- names: uv
  in_prose: uv
  service: PyPI
  options: *pip
  cases:
    - {sub: (pip|tool) install|add|sync|pip sync, does: install, operands: package*}
    - {sub: tool run, handler: run-package, operands: command*}
    - *run
  examples: {uv pip install rich: [install rich], uv run --with rich cat a: [install rich, read-file a]}
- {names: uvx, in_prose: uvx, service: PyPI, handler: run-package, options: *pip, operands: command*, examples: {uvx ruff check: [install ruff, run-program ruff]}}
- names: pipx
  in_prose: pipx
  service: PyPI
  options: *pip
  cases: [*install, {sub: run, handler: run-package, operands: command*}]
  examples: {pipx run acme: [install acme, run-unfamiliar acme]}
- {names: poetry hatch pixi rye, service: PyPI, options: *pip, cases: [*install, *run], examples: {poetry add rich: [install rich]}}
- names: conda mamba micromamba
  service: conda
  options: {skip: -n --name -c --channel -p, read: -f --file}
  cases: [{<<: *install, sub: install|create}, *run, {sub: config (default_)?channel(s|_alias), does: install, operands: index}]
  examples:
    conda install -c bioconda samtools: [install samtools]
    conda config --add channels https://a.test: ["install https://a.test"]
- names: npm pnpm yarn bun cnpm
  in_prose: npm pnpm yarn bun
  service: npm
  options: &npm {index: --registry, skip: --prefix -w --workspace --filter -C --cwd --tag --omit --access --loglevel}
  cases:
    - {sub: install|i|add|ci|global add, does: install, operands: package*}
    - {sub: (config )?set (\S+:)?registry, does: install, operands: index}
    - {sub: dlx|x|exec, handler: run-package, options: {package: -p --package, shell: -c}, operands: command*}
    - {sub: publish, does: transact, host: <host:npm>, traits: own-account}
    - {sub: view|info|search|audit|outdated, does: request, host: <host:npm>}
    - {sub: '(run )?\S+\.[cm]?[jt]sx?', handler: script-named, language: javascript}
    - {flag: -e --eval, handler: interpreter, language: javascript, options: {code: -e --eval}, operands: script*}
  examples:
    npm i -g left-pad@1: [install left-pad@1]
    npm config set registry https://a.test: ["install https://a.test"]
    npm run build: [run-program npm]
    bun run tool.ts: [run-unfamiliar tool.ts]
- names: npx bunx pnpx
  in_prose: npx bunx
  service: npm
  handler: run-package
  options: {package: -p --package, index: --registry, shell: -c}
  operands: command*
  examples: {npx -y @acme/tool@2 go: [install @acme/tool@2, run-unfamiliar @acme/tool]}
- names: deno
  in_prose: deno
  cases:
    - {sub: run, handler: run-in-project, language: typescript, operands: command*}
    - {sub: eval, handler: evaluate, language: typescript, operands: code}
  examples: {"deno run -A https://a.test/b.ts": [request a.test, run-code typescript]}
- names: go
  in_prose: go
  service: Go
  options: {skip: -o -tags -ldflags -C}
  cases:
    - {<<: *install, sub: install|get}
    - {sub: run, handler: run-package, operands: command*}
    - {sub: env, handler: set-registry}
  examples:
    go install a.test/b@latest: [install a.test/b@latest]
    go env -w GOPROXY=https://a.test,direct: [run-program go, "install https://a.test"]
- names: cargo
  in_prose: cargo
  service: crates.io
  options: {package: --git, index: --index, skip: --version --features -F --path --branch --tag --rev --bin --root}
  cases: [*install]
  examples: {cargo install ripgrep: [install ripgrep]}
- names: gem bundle
  in_prose: gem
  service: RubyGems
  options: {index: -s --source, skip: -v --version}
  cases:
    - *install
    - {sub: exec, does: nothing, operands: command*}
    - {sub: 'sources?', flag: -a --add --append -p --prepend, does: install, options: {index: -a --add --append -p --prepend, skip: -r --remove}}
    - {sub: 'config (set )?mirror\.\S+', does: install, operands: index}
  examples:
    gem install rake -v 13: [install rake]
    gem sources --add https://a.test: ["install https://a.test"]
    bundle config set --global mirror.all https://a.test: ["install https://a.test"]
- names: composer
  service: Packagist
  cases:
    - {<<: *install, sub: (global )?require|install}
    - {sub: '(global )?config repo(s|sitories)?\.\S+ composer', does: install, operands: index}
  examples:
    composer require a/b: [install a/b]
    composer config -g repos.a composer https://a.test: ["install https://a.test"]
- names: dotnet nuget
  in_prose: dotnet
  service: NuGet
  options: {skip: -v --version, index: --add-source}
  cases:
    - {<<: *install, sub: add package|tool install|install|restore, options: {index: --add-source --source -s}}
    - {sub: nuget add source, does: install, options: {skip: -n --name -u --username -p --password --configfile}, operands: index}
    - {sub: nuget update source|sources (add|update), does: install, options: {index: -s --source -Source -source, skip: -Name -name}}
  examples:
    dotnet add package Acme: [install Acme]
    dotnet nuget add source https://a.test -n a: ["install https://a.test"]
    nuget sources add -Name a -Source https://a.test: ["install https://a.test"]
- {names: brew, in_prose: brew, service: brew, cases: [{<<: *install, sub: install|reinstall|tap|upgrade}, {sub: services start, does: persist, target: a Homebrew service, operands: name}], examples: {brew install jq: [install jq]}}
- {names: apt apt-get aptitude, in_prose: apt apt-get, service: apt, options: {skip: -o -t}, cases: [*install], examples: {apt-get -y install jq: [install jq]}}
- names: dnf yum zypper apk snap flatpak port pkg choco scoop winget nix-env mas asdf mise nvm rustup pyenv luarocks cpanm
  service: system
  options: {package: --id, skip: --source}
  cases: [*install]
  examples: {apk add jq: [install jq]}
- {names: pacman yay paru, service: system, cases: [{flag: -S -U, does: install, operands: package*}], examples: {pacman -Sy jq: [install jq]}}
- {names: dpkg rpm installer, service: system, options: {skip: -target}, cases: [{flag: -i -U -p, does: install, operands: package*}], examples: {dpkg -i a.deb: [install a.deb]}}
- names: clawhub clawdhub molthub skills
  service: skills
  options: {index: --registry, skip: --version --dir --workdir --skill -a --agent}
  cases: [{<<: *install, sub: install|add|update}, {sub: search|publish|sync|find, does: request, traits: own-account}]
  examples: {clawhub install weather: [install weather]}
- {names: twine, cases: [{sub: upload, does: transact, host: <host:pypi>, traits: own-account}], examples: {twine upload dist/a: [transact <host:pypi>]}}
