# A broker, a database, workers and the web app. See docs/guides/cluster.md.
name: skillprobe

x-environment: &environment
  SKILLPROBE_STORE: postgresql://skillprobe@database/skillprobe
  PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
  SKILLPROBE_QUEUE: redis://:${VALKEY_PASSWORD:?set VALKEY_PASSWORD in .env, in letters and digits}@broker:6379/0

x-skillprobe: &skillprobe
  build: .
  user: "10001:10001"
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment: *environment
  depends_on:
    broker: {condition: service_healthy}
    database: {condition: service_healthy}

services:
  broker:
    image: valkey/valkey:8-alpine
    user: valkey
    restart: unless-stopped
    environment:
      REDISCLI_AUTH: ${VALKEY_PASSWORD:?set VALKEY_PASSWORD in .env, in letters and digits}
    # Nothing is saved: a scan sends again whatever the broker loses.
    command: [sh, -c, 'exec valkey-server --save "" --requirepass "$$REDISCLI_AUTH"']
    healthcheck:
      test: [CMD-SHELL, valkey-cli ping | grep -q PONG]
      interval: 5s
      retries: 10

  database:
    image: postgres:17-alpine
    user: postgres
    restart: unless-stopped
    environment:
      POSTGRES_USER: skillprobe
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, skillprobe]
      interval: 5s
      retries: 20

  worker:
    <<: *skillprobe
    command: [worker, --health-file, /tmp/alive]
    restart: unless-stopped
    stop_grace_period: 3m
    deploy: {replicas: 2}
    healthcheck:
      test: [CMD-SHELL, find /tmp/alive -mmin -1 | grep -q .]
      interval: 30s
      start_period: 30s

  server:
    <<: *skillprobe
    command: [serve, --host, 0.0.0.0, --port, "8000"]
    restart: unless-stopped
    environment:
      <<: *environment
      SKILLPROBE_TOKEN: ${SKILLPROBE_TOKEN:?set SKILLPROBE_TOKEN in .env, to 16 characters or more}
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["state:/var/lib/skillprobe"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
      interval: 30s
      start_period: 30s

  # For commands: docker compose run --rm cli scan clawhub: --top 1000
  cli:
    <<: *skillprobe
    profiles: [tools]
    volumes: ["state:/var/lib/skillprobe"]

volumes:
  database:
  state:
