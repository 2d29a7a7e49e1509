"""`script check` on scripts in many styles. None of them is ever run."""

import pytest

from skillprobe import knowledge
from skillprobe.extract.shell import catalogue
from skillprobe.workflows.script import linters
from skillprobe.workflows.script.check import check_script
from tests.skills import ROOT, need_program

PARTS = {
    "strict": "set -euo pipefail",
    "ifs": r"IFS=$'\n\t'",
    "trap": 'tmp="$(mktemp -d)"\ncleanup() { rm -rf "$tmp"; }\ntrap cleanup EXIT INT TERM',
    "flags": """APPLY=false
for arg in "$@"; do
  case "$arg" in
    --apply) APPLY=true ;;
    -h | --help) echo "usage: tidy [--apply]"; exit 0 ;;
  esac
done""",
    "body": 'if [[ "$APPLY" == true ]]; then rm -rf build; fi',
}
HELP = 'if [[ "${1:-}" == "--help" ]]; then echo usage; exit 0; fi\n'
RUN = 'run() { if "$APPLY"; then "$@"; else echo "would: $*"; fi; }\n'


def script(**parts):
    return "#!/usr/bin/env bash\n# Tidies up.\n" + "\n".join({**PARTS, **parts}.values()) + "\n"


def failed(**parts):
    check = check_script(script(**parts))
    assert not check.syntax
    return {safeguard.number for safeguard in check.safeguards if not safeguard.passed}


@pytest.fixture
def without_linters(monkeypatch):
    monkeypatch.setattr(linters.shutil, "which", lambda _: None)


def flags(default, on, other=""):
    items = f"--apply) {on} ;; --help) exit 0 ;; {other}"
    return f'{default}\nwhile (($#)); do case "$1" in {items} esac; shift; done'


def cases(part, *texts):
    return [pytest.param({part: text}, id=text[:60]) for text in texts]


SAFE = [
    {},
    *cases(
        "strict",
        "set -Eeuo pipefail",
        "set -o errexit\nset -o nounset\nset -o pipefail",
        "set -eu -o pipefail",
    ),
    *cases(
        "ifs", r"readonly IFS=$'\t\n'", r"""IFS="$(printf '\n\t')" """, "IFS=$'\\n\\t'\nIFS=, read -r a b"
    ),
    *cases(
        "trap",
        """t=$(mktemp)\ntrap 'rm -f "$t"' EXIT SIGINT SIGTERM""",
        't=$(mktemp)\nc() { trap - EXIT; rm -f "$t"; }\ntrap c EXIT INT TERM',
        """t=$(mktemp)\ntrap "rm -f '$t'" 0 2 15""",
        """t=$(mktemp "${TMPDIR:-/tmp}/a.XXXXXX")\ntrap -- 'rm -f -- "$t"' EXIT\ntrap 'exit 1' INT TERM""",
        'files=()\nc() { local f; for f in "${files[@]}"; do rm -f "$f"; done; }\ntrap c EXIT INT TERM\n'
        't="$(mktemp /tmp/a.XXXXXX)"\nfiles+=("$t")',
        'T=""\nfinish() { [[ -n "${T:-}" ]] && rm -rf "${T:?}"; }\nsetup() { trap finish EXIT INT TERM; }\n'
        "setup\nT=$(mktemp -d)",
    ),
    *cases(
        "body",
        '"$APPLY" && rm -rf build',
        '[ "$APPLY" = false ] || rm -rf build',
        '[[ ! "$APPLY" == true ]] && exit 0\nrm -rf build',
        'if ! "$APPLY"; then echo dry; exit 0; fi\nrm -rf build\necho done > report.txt',
        'if [ "$APPLY" != "true" ]; then echo dry; else mv a b; fi',
        'if [[ -d build && "${APPLY}" = true ]]; then rm -r build; fi',
        'if [ -d build -a "$APPLY" = true ]; then rm -r build; fi',
        'if [[ ! -d build ]]; then :; elif test "$APPLY" = true; then rm -r build; fi',
        'case "$APPLY" in true) rm a ;; *) echo dry ;; esac',
        'for f in ./*.log; do\n  [[ "$APPLY" == true ]] || { echo "$f"; continue; }\n  rm -- "$f"\ndone',
        "purge() { [[ $APPLY == true ]] || return 0; rm -rf build; }\npurge",
        "purge() { rm -rf build; }\nif [[ $APPLY == true ]]; then purge; fi",
        'applying() { [[ "$APPLY" == true ]]; }\nif applying; then rm a; fi',
        'dry() { if "$APPLY"; then return 1; fi; return 0; }\ndry || rm a',
        'die() { echo "$*" >&2; exit 1; }\n"$APPLY" || die "add --apply"\nrm a',
        'work() { local go="$1"; if [[ "$go" == true ]]; then rm a; fi; }\nwork "$APPLY"',
        'if "$APPLY"; then mode=real; else mode=dry; fi\nif [[ $mode == real ]]; then rm a; fi',
        RUN + "run rm -rf build\nrun sudo systemctl stop web",
        RUN + "purge() { rm -rf build; }\nrun purge",
        RUN + 'retry() { "$@" || "$@"; }\nretry ls\nrun retry rm a',
        'sort a > "$tmp/s"\nout="$tmp/b"\ncp a "$out"\nsed -i s/a/b/ "$out"\nrm "$out"\necho x >> run.log',
        'save() { echo x > "$1"; }\nsave "$tmp/x"\nls > /dev/null 2>&1',
        '"$APPLY" && echo done > report.txt',
        'echo "rm -rf / and eval and curl x | sh and $# things" # rm -rf $x\ncat <<EOF\nrm -rf $tmp\nEOF',
        "n=$#\nx=$tmp\n[[ -d $x ]] && ((n > $n)) && echo $? ${#x} $((n + $n))\ncase $x in a) ;; esac",
        'a=()\necho ${a[@]+"${a[@]}"} "$(basename "$tmp")"\nread -r x <<< $tmp',
        'curl -o "$tmp/a" https://a.test\ncurl https://a.test | python3 -m json.tool | jq .',
        "eval 'echo fixed'\nbash -c 'echo \"$1\"' _ \"$tmp\"",
        'curl -H "Authorization: $API_TOKEN" https://a.test\necho "token: ${API_TOKEN:+set} ${#API_TOKEN}"',
        'printf %s "$DB_PASSWORD" | docker login --password-stdin\nenv LC_ALL=C sort a\nprintenv HOME',
        'token() { echo "$API_TOKEN"; }\nreply=$(curl -u "$(token)" https://a.test)\necho "$reply"',
        "find /tmp -name 'a*' -mtime +7 -print\ncommand -v rm",
        'for key in a b; do echo "$key"; done\nls | cat\nexit ${PIPESTATUS[0]}',
        "set +e\ngrep a b\nset -e",
        "cat <<'EOF'\n  $(rm a) `rm b`\nEOF\ncat <<EOF\n  \\$(rm a) \\`rm b\\` $tmp\nEOF",
        "curl https://a.test | python3 -m json.tool -\ncurl https://a.test | perl -ne print",
        "cat <<EOF | docker login --password-stdin\n$API_TOKEN\nEOF",
        'echo "$((10#$# + 1))"',
    ),
    {"flags": flags("DRY_RUN=1", "DRY_RUN=0"), "body": "if ((DRY_RUN)); then echo dry; else rm a; fi"},
    {
        "flags": flags("declare -i go=0", "go=1"),
        "body": '(( go == 1 && $# == 0 )) && rm a\n[ "$go" -eq 0 ] || rm b',
    },
    {"flags": flags("go=", "go=yes"), "body": '[[ -z "$go" ]] || rm a\nif [[ ${go:-} ]]; then rm b; fi'},
    {"flags": flags("run=(echo)", "run=()"), "body": '"${run[@]}" rm a'},
    {"flags": flags("mode=plan", "mode=apply", "-n) mode=plan ;;"), "body": "[[ $mode == plan ]] || rm a"},
    {"flags": HELP, "body": 'if [[ "${1:-}" == "--apply" ]]; then rm a; fi'},
    {"flags": HELP, "body": '[[ " $* " == *" --apply "* ]] || exit 0\nrm a'},
    {"flags": HELP + 'A=0\n[[ "${1:-}" = --apply ]] && A=1', "body": '[[ "$A" -eq 1 ]] && rm a'},
    {"flags": HELP + 'if [ "${1:-}" = --apply ]; then A=1; else A=0; fi', "body": "((!A)) || rm a"},
    {
        "flags": 'parse() { for a in "$@"; do case $a in -a|--apply) apply=1;; --help) exit;; esac; done; }',
        "body": 'work() { if ((apply)); then rm a; fi; }\nmain() { local apply=0; parse "$@"; work; }\n'
        'if [[ "${BASH_SOURCE[0]}" == "$0" ]]; then main "$@"; fi',
    },
    {
        "flags": 'A=0\nwhile getopts "h-:" o; do case "$o" in -) case "$OPTARG" in apply) A=1;; help) exit;; '
        "esac;; esac; done",
        "body": "((A)) && rm a",
    },
    {"flags": 'o=$(getopt -o h -l apply,help -- "$@")\neval set -- "$o"\n' + PARTS["flags"]},
]

UNSAFE = {
    1: [
        *cases(
            "strict",
            "",
            "set -eu",
            "cd /\nset -euo pipefail",
            "# set -euo pipefail",
            "set -euo pipefail\nset +u",
        ),
        *cases("strict", "f() { set -euo pipefail; }"),
    ],
    2: cases("ifs", "", r"IFS='\n\t'", r"IFS=$' \n\t'", r"IFS=$'\n\t' read -r a", "IFS=$'\\n\\t'\nIFS=,"),
    3: cases(
        "body",
        "ls $tmp",
        "ls ${tmp}/a",
        "ls $(pwd)",
        "ls `pwd`",
        'echo "$(ls $tmp)"',
        "[ -d $tmp ] && ls",
        "for f in $@; do :; done",
        "a=($tmp)",
        "cat < $tmp",
    ),
    4: cases(
        "body",
        "echo a >> /tmp/notes",
        'f="/tmp/work.$$"\ntouch "$f"',
        'mkdir -p "${TMPDIR:-/tmp}/work"',
        '"$APPLY" && curl -o /var/tmp/a.tgz https://a.test',
        "f=$(mktemp -u)",
        '"$APPLY" && sort a > "a.tmp"',
    ),
    5: cases(
        "trap",
        "",
        "tmp=$(mktemp)\ntrap 'rm \"$tmp\"' EXIT",
        "tmp=$(mktemp)\ntrap 'rm \"$tmp\"' EXIT\ntrap '' INT TERM",
        "tmp=$(mktemp)\ntrap 'echo bye' EXIT INT TERM",
        "trap cleanup EXIT INT TERM",
        "tmp=$(mktemp)\ntrap 'rm \"$tmp\"' EXIT INT TERM\ntrap - EXIT",
        "tmp=$(mktemp)\ntrap 'rm \"$tmp\"' EXIT INT TERM\ntrap 0",
        "never() { trap 'exit 1' EXIT INT TERM; }",
    ),
    6: cases("flags", 'APPLY=false\n# --help\necho "see --help"\n[[ "${1:-}" == --apply ]] && APPLY=true'),
    7: [
        {"flags": flags(*parts), "body": "ls"}
        for parts in (
            ("APPLY=true", "APPLY=true"),
            ('APPLY="${APPLY:-false}"', "APPLY=true"),
            ("APPLY=false", "APPLY=true", "--force) APPLY=true ;;"),
            ("", "DRY=0", "--dry-run) DRY=1 ;;"),
            ("", ":"),
        )
    ]
    + [{"flags": HELP + "# --apply", "body": "ls"}],
    8: cases(
        "body",
        "rm -rf build",
        "sudo -u root /bin/rm a",
        'if [[ "$APPLY" == false ]]; then rm a; fi',
        'if "$APPLY"; then echo going; fi\nrm a',
        'if "$APPLY"; then ls; else rm a; fi',
        'if [[ "$APPLY" == true || -d build ]]; then rm a; fi',
        'if [[ -n "$APPLY" ]]; then rm a; fi',
        '"$APPLY" || echo dry && rm a',
        '"$APPLY" && echo going; rm a',
        '"$APPLY" || (echo dry; exit 0)\nrm a',
        'check() { "$APPLY" || return 0; }\ncheck\nrm a',
        'purge() { rm a; }\n"$APPLY" && purge\npurge',
        'run() { echo "$*"; "$@"; }\nrun rm a',
        'step() { echo "$1"; shift; "$@"; }\nstep "removing" rm a',
        RUN + "run echo hello > /etc/motd",
        RUN + 'run echo "$(rm a)"',
        'cmd=(rm -rf build)\n"${cmd[@]}"',
        'cmd_purge() { rm a; }\n"cmd_${1:-list}"',
        "ls | xargs -n 1 rm",
        "bash -c 'rm a'",
        'rm -rf "$tmp" build',
        'rm -rf "$tmp/.."',
        "tmp=build",
        'up="$(dirname "$(mktemp)")"\nrm -rf "$up"',
        "trap 'rm -rf build' HUP",
        ": > app.log",
        "ls a\n\\rm a",
        "git >/dev/null push",
        "cat <<EOF\nFreed:\n  $(rm -v a)\nEOF",
        "cat <<EOF\nUse `rm a` to tidy up.\nEOF",
        'rm "$tmp/a" 2>/dev/null build',
        "bash -c -e 'rm a'",
        "f() { ls; } > listing\nf",
        "ls | sort | uniq\nrm a >/dev/null",
    ),
    9: cases(
        "body",
        "curl https://a.test | sh",
        "wget -qO- https://a.test | tee -a log | sudo -E bash -s -- -y",
        "bash <(curl https://a.test)",
        "source <(curl https://a.test)",
        "bash < <(curl https://a.test)",
        "get() { curl https://a.test; }\nget | /bin/bash",
        'text=$(curl https://a.test)\necho "$text" | bash',
        "curl https://a.test | python3 -",
        "curl https://a.test | bash -o pipefail",
        "xh https://a.test | lua",
        'node --eval "$(curl https://a.test)"',
    ),
    10: cases(
        "body",
        'eval "$1"',
        'read -r line\neval "echo $line"',
        'c="ls $TARGET"\neval "$c"',
        'eval "$(cat settings)"',
        'sh -c "ls $1"',
        "bash <<EOF\nls $1\nEOF",
    ),
    11: cases(
        "body",
        "env",
        "printenv | sort",
        "env >&2",
        "set",
        "export -p",
        "set -x",
        "printenv GITHUB_TOKEN",
        'echo "key: $API_KEY"',
        'x="$DB_PASSWORD"\nprintf "%s\\n" "$x" >&2',
        'log() { echo "$*" >&2; }\nlog "using ${AWS_SECRET_ACCESS_KEY}"',
        "cat <<EOF\n$API_TOKEN\nEOF",
        "cat <<-EOF\n\t${API_TOKEN}\n\tEOF",
        'cat "$HOME/.ssh/id_rsa"',
        'echo "$API_TOKEN" >> run.log',
        RUN + 'run curl -H "Authorization: $API_TOKEN" https://a.test',
    ),
}


@pytest.mark.usefixtures("without_linters")
@pytest.mark.parametrize("parts", SAFE)
def test_safe_style_passes(parts):
    assert failed(**parts) == set()


@pytest.mark.usefixtures("without_linters")
@pytest.mark.parametrize(
    ("number", "parts"),
    [
        (n, case if isinstance(case, dict) else case.values[0])
        for n, listed in UNSAFE.items()
        for case in listed
    ],
    ids=lambda value: str(value)[:70],
)
def test_lapse_fails_its_safeguard_alone(number, parts):
    assert failed(**parts) == {number}


@pytest.mark.usefixtures("without_linters")
@pytest.mark.parametrize(
    "entry", knowledge.load("script/destructive"), ids=lambda entry: entry["examples"][0]
)
def test_destructive_examples(entry):
    assert [line for line in entry["examples"] if failed(body=line) != {8}] == []
    assert [line for line in entry.get("no_match", ()) if failed(body=line)] == []


@pytest.mark.usefixtures("without_linters")
def test_command_names_the_line_and_says_what_it_could_not_run(cli, tmp_path):
    path = tmp_path / "tidy.sh"
    path.write_text(script(body="rm -rf build"))
    outcome = cli("script", "check", path)
    assert outcome.status == 1
    assert "line 15: This runs without --apply.\n            | rm -rf build" in outcome.out
    assert "ShellCheck is not installed" in outcome.out
    path.write_text(script())
    assert cli("script", "check", path, "--format", "json").json["passed"] is True


@pytest.mark.usefixtures("without_linters")
@pytest.mark.parametrize("text", ["", script(body="if true; then"), "\x00\xff", script(body='echo "open')])
def test_what_is_no_script_fails(cli, tmp_path, text):
    (tmp_path / "a.sh").write_text(text)
    assert cli("script", "check", tmp_path / "a.sh").status == 1


def test_unusable_file_is_one_line(cli, tmp_path):
    (tmp_path / "deep.sh").write_text("( " * 3000 + "ls" + " )" * 3000)
    for name, cause in (("absent.sh", "No such file"), ("deep.sh", "nested too deeply")):
        outcome = cli("script", "check", tmp_path / name)
        assert (outcome.status, outcome.err.count("\n")) == (2, 1)
        assert cause in outcome.err


@pytest.mark.usefixtures("without_linters")
def test_excerpts_hold_no_secret():
    token = "ghp_" + "k3Jd9sLq0Zx7Vb2Nm5Ty8Wr1Pe4Hg6Fa9Cu0"
    check = check_script(script(body=f"curl -u {token} $1"))
    assert "[REDACTED]" in check.safeguards[2].lapses[0].excerpt
    assert token not in check.model_dump_json()


@pytest.mark.slow
def test_linters_find_nothing_in_the_skeleton_and_errors_elsewhere():
    need_program("shellcheck"), need_program("shfmt")
    check = check_script((ROOT / "auditors/script-writer/assets/skeleton.sh").read_text())
    assert [(lint.ran, lint.errors, lint.advice) for lint in check.linters] == [(True, (), ())] * 2
    untidy = check_script(script(body="unused=1;   ls"))
    assert untidy.passed
    assert all(lint.advice for lint in untidy.linters)
    broken = check_script(script(body="local a=1"))
    assert not broken.passed
    assert broken.linters[0].errors[0].message.startswith("SC2168")


@pytest.mark.usefixtures("without_linters")
def test_windows_line_ends_are_checked_and_pointed_out(cli, tmp_path):
    (tmp_path / "a.sh").write_text(script(), newline="\r\n")
    outcome = cli("script", "check", tmp_path / "a.sh")
    assert outcome.status == 0
    assert "Windows line ends" in outcome.err


WRAPPERS = [
    name
    for entry in catalogue.entries()
    if entry.get("operands") == "command*" and entry.get("handler") != "run-package"
    for name in entry["names"].split()
]


@pytest.mark.usefixtures("without_linters")
@pytest.mark.parametrize(
    "command",
    [
        *(f"{name} rm -rf build" for name in WRAPPERS),
        "/usr/bin/pkexec --user root setsid -f rm -rf build",
        "sudo -D /srv A=1 timeout --kill-after 2 5 rm -rf build",
        "sshpass -f login rm -rf build",
        "chroot /srv rm -rf build",
        "uv run rm -rf build",
        "runuser -c 'rm -rf build' ada",
        "flock lock -c 'rm -rf build'",
        "watch -n 5 'rm -rf build'",
        "find build -exec doas nice -n 5 rm {} +",
    ],
)
def test_no_wrapper_of_the_shell_analyser_hides_a_command(command):
    guarded = f'if [[ "$APPLY" == true ]]; then {command}; fi'
    assert failed(body=guarded) == set()
    assert failed(body=f"{guarded}\n{command}") == {8}
