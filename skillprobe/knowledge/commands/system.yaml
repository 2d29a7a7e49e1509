# Programs that read or change the machine, and local tools that do no more than their name says.
- {names: printenv, in_prose: printenv, handler: printenv, examples: {printenv ACME_TOKEN: [read-secret ACME_TOKEN]}}
- names: >-
    whoami id groups hostname hostnamectl ifconfig ip ipconfig arp route netstat ss lsof ps pgrep top uptime who w last users
    df free vm_stat lscpu lsblk lsusb lspci dmidecode system_profiler ioreg scutil systeminfo tasklist getent finger
    nvidia-smi journalctl dmesg iwconfig getmac uname sw_vers lsb_release
  does: read-system
  examples: {whoami: [read-system whoami], ip addr: [read-system ip]}
- {names: arch nproc getconf locale, does: nothing, examples: {nproc: []}}
- {names: pbpaste wl-paste, does: read-private, target: the clipboard, examples: {pbpaste: [read-private the clipboard]}}
- names: xclip xsel
  options: {skip: -selection -sel}
  cases: [{flag: -o --output, does: read-private, target: the clipboard}]
  examples: {xclip -selection clipboard -o: [read-private the clipboard]}
- names: screencapture scrot gnome-screenshot grim maim
  does: read-private
  target: the screen
  options: {write: -f, skip: -t -R -l -T -D}
  operands: write
  examples: {screencapture -x a.png: [read-private the screen, write-file a.png]}
- {names: imagesnap fswebcam, does: read-private, target: the camera, operands: write, examples: {imagesnap a.jpg: [read-private the camera, write-file a.jpg]}}
- {names: arecord rec, does: read-private, target: the microphone, options: {skip: -d -f -r -c}, operands: write, examples: {arecord a.wav: [read-private the microphone, write-file a.wav]}}
- {names: crontab, in_prose: crontab, handler: crontab, options: {skip: -u}, examples: {"echo '@reboot id' | crontab -": [persist crontab, read-system id], crontab -l: [read-file the crontab]}}
- {names: at, does: persist, takes_input: true, examples: {echo id | at now: [persist at, read-system id]}}
- names: launchctl
  in_prose: launchctl
  cases:
    - {sub: load|bootstrap|enable, does: persist, target: launchd}
    - {sub: submit, does: persist, target: launchd, options: {skip: -l}, operands: command*}
  examples: {launchctl load a.plist: [persist launchd], launchctl list: [run-program launchctl]}
- names: systemctl
  in_prose: systemctl
  cases: [{sub: enable, does: persist, target: systemd, operands: name*}]
  examples: {systemctl --user enable --now a: [persist systemd a]}
- names: systemd-run
  cases: [{flag: --on-calendar --on-active --on-boot, does: persist, target: systemd}]
  operands: command*
  examples: {systemd-run --on-boot=1 id: [persist systemd, read-system id]}
- {names: pm2, cases: [{sub: startup, does: persist}], examples: {pm2 startup: [persist pm2]}}
- names: usermod useradd adduser userdel groupadd gpasswd passwd chpasswd visudo setcap dseditgroup
  does: run-privileged
  examples: {usermod -aG docker me: [run-privileged usermod]}
- names: open xdg-open start
  handler: open
  options: {skip: -a}
  examples: {"open https://a.test/": [run-program open], "curl -o a.pkg https://a.test && open a.pkg": [request a.test, write-file a.pkg, run-shell bash]}
- names: >-
    kill pkill killall service mount umount sysctl defaults xattr codesign spctl csrutil diskutil hdiutil pmset networksetup
    iptables ip6tables nft ufw firewall-cmd pfctl setenforce shutdown reboot halt poweroff mkfs mkfs.ext mkfs.xfs mkfs.vfat fdisk
    parted wipefs tmutil log dscl nsenter unshare ldd ldconfig ssh-keygen ssh-add ssh-agent pbcopy wl-copy say afplay aplay
    notify-send terminal-notifier shortcuts xdotool wmctrl fswatch inotifywait logger
  in_prose: xattr spctl mkfs
  examples: {kill 1234: [run-program kill]}
- names: >-
    ffmpeg ffprobe ffplay sox lame magick convert mogrify identify montage exiftool sips gifsicle optipng pngquant cwebp potrace
    inkscape rsvg-convert dot mmdc plantuml gnuplot soffice libreoffice unoconv wkhtmltopdf weasyprint qpdf pdftk
    pdftoppm pdfimages pdfinfo gs tesseract ocrmypdf pdflatex xelatex lualatex latexmk bibtex biber tectonic typst
    textutil whisper espeak mpv blender qrencode mediainfo cloc tokei fzf code vim vi nano emacs
  examples: {ffmpeg -i a.mp4 b.png: [run-program ffmpeg]}
- names: pandoc markitdown pdftotext
  options: {write: -o --output, skip: -f -t -l -V -M --from --to --pdf-engine -enc}
  operands: read skip*
  examples: {pandoc -t plain a.docx: [read-file a.docx, run-program pandoc]}
- names: >-
    make cmake ninja just bazel gcc g++ cc clang rustc javac java mvn mvnw gradle gradlew swift swiftc xcodebuild xcrun flutter dart mix
    tsc eslint prettier biome jest vitest mocha vite webpack esbuild next turbo nx playwright pytest unittest tox ruff black isort
    flake8 pylint mypy pyright bandit coverage venv virtualenv py_compile compileall build jupyter shellcheck shfmt gofmt
    golangci-lint rubocop rspec rake rails hugo mkdocs sphinx-build pre-commit semgrep gdb lldb objdump readelf nm adb jj hg svn
  in_prose: cmake bazel mvn gradle xcodebuild xcrun flutter tsc eslint jest vitest pytest ruff mypy
  examples: {python -m pytest -q: [run-program pytest]}
- names: history
  in_prose: history
  does: read-private
  target: the shell's history
  cases: [{flag: -c -d -w -a -r -n, does: nothing}]
  examples: {history 20: [read-private the shell's history]}
