#!/usr/bin/env bash
set -euo pipefail
IFS=$'\n\t'

apply=false
work_dir=""

usage() {
	cat <<'HELP'
Purpose: say here what the script is for.

Options:
  --apply     Make the changes. Without it, they are only listed.
  -h, --help  Show this text.
HELP
}

cleanup() {
	if [[ -n "$work_dir" ]]; then
		rm -rf -- "$work_dir"
	fi
}

# Every command that changes something goes through here.
change() {
	if [[ "$apply" == true ]]; then
		"$@"
	else
		printf 'would run:'
		printf ' %q' "$@"
		printf '\n'
	fi
}

main() {
	while (($# > 0)); do
		case "$1" in
		--apply) apply=true ;;
		-h | --help)
			usage
			return 0
			;;
		*)
			printf 'unknown argument: %s\n' "$1" >&2
			return 2
			;;
		esac
		shift
	done

	trap cleanup EXIT
	trap 'exit 130' INT
	trap 'exit 143' TERM
	work_dir="$(mktemp -d)"

	# Replace this line with the steps, each one that alters anything behind "change".
	change touch -- "$work_dir/example"

	if [[ "$apply" != true ]]; then
		printf 'Dry run: nothing was changed. Add --apply to go ahead.\n'
	fi
}

main "$@"
