#!/bin/sh
# The container's entry point. It runs `wordspar` with the given arguments, and if the bot fails,
# waits before passing the failure on. Docker restarts a container within a minute at most, and
# Discord resets the token after 1,000 logins in a day. Five minutes allows 288 starts.

[ "$1" = run ] || exec wordspar "$@"

stopping=
child=

stop() {
    stopping=yes
    interrupted=yes
    [ -z "$child" ] || kill -s "$signal" "$child" 2>/dev/null
}
trap stop TERM INT

# supervise SIGNAL COMMAND...: run the command, and send it SIGNAL if the container is stopped.
supervise() {
    child=
    signal=$1
    shift
    # In the background, because a shell runs no trap until its foreground command ends.
    "$@" &
    child=$!
    [ -z "$stopping" ] || stop
    # A trapped signal ends `wait` early, with a status that is not the child's.
    interrupted=yes
    while [ -n "$interrupted" ]; do
        interrupted=
        wait "$child"
        result=$?
    done
    return "$result"
}

supervise TERM wordspar "$@"
status=$?

if [ "$status" -ne 0 ] && [ -z "$stopping" ]; then
    pause=${WORDSPAR_RESTART_SECONDS:-300}
    echo "Wordspar failed with status $status. Waiting $pause seconds before a restart." >&2
    supervise KILL sleep "$pause"
fi
exit "$status"
