# A suite as a hand-written script runs it, from the app's directory: one copy of the app for each line of PARTS.
# ADMIN_URL is a PostgreSQL server, FIRST_PORT begins a free range, and TEST runs the files that it is given.
# With STACK set the app is notes-stack, and otherwise it is server.js.
set -euo pipefail
trap 'kill $(jobs -p) 2> /dev/null || true; wait' EXIT
sql() { psql --quiet "$ADMIN_URL" --command "$1"; }
open() { until (: < "/dev/tcp/127.0.0.1/$1") 2> /dev/null; do sleep 0.02; done; }
database="by_hand_$$"

sql "CREATE DATABASE $database"
export DATABASE_URL="${ADMIN_URL%/*}/$database"
node db/migrate.js
node db/seed.js

copy() {
  local port=$((FIRST_PORT + $1 * 3))
  trap 'kill $(jobs -p) 2> /dev/null || true; wait' EXIT
  export WORLDGATE_URL="http://127.0.0.1:$port" REDIS_URL="redis://127.0.0.1:$((port + 1))" API_URL="http://127.0.0.1:$((port + 2))"
  if [ -n "${STACK:-}" ]; then
    "$(command -v redis-server || command -v valkey-server)" --port $((port + 1)) --bind 127.0.0.1 --save '' > /dev/null &
    open $((port + 1))
    PORT=$((port + 2)) node api.js &
    node worker.js > /dev/null &
    PORT=$port node web.js &
    open $((port + 2))
  else
    PORT=$port node server.js &
  fi
  open $port
  OUTPUT="test-results/$1" $TEST $2
}

mapfile -t parts <<< "$PARTS"
for ((i = 1; i < ${#parts[@]}; i++)); do sql "CREATE DATABASE ${database}_$i TEMPLATE $database"; done
pids=()
for i in "${!parts[@]}"; do
  (
    [ "$i" = 0 ] || DATABASE_URL="${DATABASE_URL}_$i"
    copy "$i" "${parts[i]}"
  ) &
  pids+=($!)
done
for pid in "${pids[@]}"; do wait "$pid"; done
