# One leg as a hand-written workflow runs it, from the fixture's directory, after the install.
# WORLD is local or postgres, EXEC runs a package's program, JUNIT is the report, and PORT and PGPORT are free.
# DIRECT starts the built server without `eve start`, as worldgate does. The benchmark times each `@step`.
set -euo pipefail
export EVE_E2E_MODEL=mock

# eve 0.30.8 now and then hands an eval an empty turn (see Limits in docs/eve.md), so both sides get one retry.
evals() {
  local command=($EXEC eve eval --strict --exclude-tag real-model --junit "$JUNIT" "$@")
  "${command[@]}" || "${command[@]}"
}

if [ "$WORLD" = local ]; then
  echo @step eval
  evals
  exit
fi

# In place of a service container. Like a runner's own clean-up, the trap waits for no graceful end.
echo @step database
data=$(mktemp -d)
as_owner=()
if [ "$(id -u)" = 0 ]; then
  chown nobody "$data"
  as_owner=(setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups)
fi
(cd "$data" && "${as_owner[@]}" initdb --no-sync --auth trust --username postgres --pgdata "$data")
(cd "$data" && exec "${as_owner[@]}" postgres -D "$data" -h 127.0.0.1 -p "$PGPORT" -k "$data" -c fsync=off) &
database=$!
server=
trap '[ -z "$server" ] || kill -KILL -- "-$server"; kill -QUIT "$database"' EXIT
timeout 60 bash -c 'until pg_isready --quiet --host 127.0.0.1; do sleep 0.05; done'

export WORKFLOW_POSTGRES_URL="postgres://postgres@127.0.0.1:$PGPORT/postgres"
export EVE_E2E_WORKFLOW_WORLD=@workflow/world-postgres
echo @step bootstrap
$EXEC bootstrap
echo @step build
$EXEC eve build

echo @step start
url="http://127.0.0.1:$PORT"
if [ -n "${DIRECT:-}" ]; then
  EVE_DEV=1 HOST=127.0.0.1 setsid node .output/server/index.mjs &
else
  EVE_DEV=1 setsid $EXEC eve start --host 127.0.0.1 --port "$PORT" &
fi
server=$!
timeout 120 bash -c "until curl --silent --fail $url/eve/v1/health; do sleep 0.1; done"
echo @step eval
evals --url "$url"
[ "$(psql --no-align --tuples-only "$WORKFLOW_POSTGRES_URL" --command 'SELECT count(*) FROM workflow.workflow_runs')" -gt 0 ]
