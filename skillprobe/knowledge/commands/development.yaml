# Programs that build, check or convert the user's files on this machine.
- names: >-
    clang++ gmake emcmake kotlinc javap cabal octave octave-cli matlab latex pdffonts kpsewhich texhash otool lipo vmmap xcode-select
    llvm-cov llvm-profdata gcov gcovr lcov genhtml checksec jadx apktool ilspycmd
    afl-fuzz afl-gcc afl-clang-fast afl-clang-fast++ afl-clang-lto++ honggfuzz hfuzz-clang hfuzz-clang++ go-fuzz go-fuzz-build
    mull-runner mutmut gremlins go-mutesting necessist slither codeql trailmark ast-grep gitleaks detect-secrets gosec checkov tfsec
    vale markdownlint yamllint hadolint actionlint zizmor spectral stylelint ty prek bicep jekyll marp d2 drawio vhs
    samtools bcftools bedtools seqtk mafft mlx_whisper whisper-cpp whisper-cli parakeet-mlx tablesnap units
    mutant mucheck slither-prop slither-check-erc slither-check-upgradeability slither-mutate cairo-mutants caracal tealer dylint
    proverif terrascan kubesec lynis class-dump monodis mcs phpize ca65 ld65 haxe slangc rustfilt cargo-expand cargo2junit
    swagger-cli license-checker pip-licenses cyclonedx-py sarif iqtree kallisto gnina paraview onnxsim trtexec vimdiff rename
    git-crypt bfg solana-keygen playerctl scrcpy idb topydo xcodegen swiftlint swiftformat
  in_prose: codeql slither gitleaks
  examples: {clang++ a.cc: [run-program clang++]}
- names: qmd gno
  in_prose: "*"
  cases: [{sub: 'v?search|query|ask|(multi-)?get', does: read-file, target: the indexed notes}]
  examples: {qmd search rent: [run-program qmd, read-file the indexed notes]}
- {names: lp lpr lpadmin lpoptions cupsenable cupsdisable cupsaccept cupsreject cupsfilter, examples: {lp a.pdf: [run-program lp]}}
- {names: markdown-link-check gget gitload tldr, does: request, traits: own-account, examples: {tldr tar: [request]}}
- {names: valgrind mpirun srun, options: {skip: -n -np -N}, operands: command*, examples: {valgrind cat a: [run-program valgrind, read-file a]}}
- {names: tensorboard streamlit, does: listen, examples: {streamlit run a.py: [listen streamlit]}}
- {names: tlmgr vcpkg pecl fnm, service: system, cases: [{sub: install, does: install, operands: package*}], examples: {tlmgr install a: [install a]}}
- {names: ensurepip, does: install, service: PyPI, examples: {python -m ensurepip: [install]}}
- {names: vmstat iostat pidof pwdx fuser lpq lpinfo vcgencmd rocm-smi lpstat mactop, does: read-system, examples: {vmstat 1: [read-system vmstat]}}
- names: forge aspire ant bb torchrun devcontainer polter agentrc try-runtime setuptools_scm mineru pocket-tts hashcat kube-bench cpulimit scriptreplay searchsploit
  cases: [{sub: create|deploy|publish, does: transact}]
  examples: {forge build: [run-program forge], aspire deploy: [transact]}
- {names: tcpdump ngrep tcpick p0f mitmdump httpd, does: listen, examples: {tcpdump: [listen tcpdump]}}
- {names: wg wg-quick swapoff badblocks, does: run-privileged, examples: {wg-quick up: [run-privileged wg-quick]}}
- {names: mo sfill sswap sdmem scrub, does: delete-file, target: caches and free space, examples: {mo clean: [delete-file caches and free space]}}
- {names: hping3 gnutls-cli ipptool, does: request, traits: any-target, examples: {gnutls-cli a.test: [request]}}
