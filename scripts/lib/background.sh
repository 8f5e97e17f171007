# shellcheck shell=bash
# Runs builds beside other work. A release build spends much of its time on one core.

background_logs=$(mktemp -d)

# in_background COMMAND...: its output is kept for `wait_for_background`.
in_background() {
    local log=$background_logs/starting
    # The shell opens it before the command starts, so that it can be renamed at once.
    exec 3>"$log"
    # In a process group of its own, so that its children can be stopped with it.
    set -m
    "$@" </dev/null >&3 2>&1 3>&- &
    set +m
    exec 3>&-
    mv "$log" "$background_logs/$!.log"
}

# Prints each command's output, and fails with the first that failed.
wait_for_background() {
    local log status
    for log in "$background_logs"/*.log; do
        status=0
        wait "$(basename "$log" .log)" || status=$?
        cat "$log"
        rm "$log"
        [[ $status == 0 ]] || return "$status"
    done
}

# For a trap on EXIT.
stop_background() {
    local log
    for log in "$background_logs"/*.log; do kill -- "-$(basename "$log" .log)" 2>/dev/null || true; done
    rm -rf "$background_logs"
}
