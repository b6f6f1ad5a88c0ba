# The bot on PostgreSQL: see docs/operate/operations.md. Put your settings and POSTGRES_PASSWORD in .env, then
#   docker compose up --detach --build
name: interview-coach

x-coach: &coach
  build: .
  init: true
  env_file: .env
  environment:
    # The password is apart from the URL, so that it needs no escaping.
    COACH_DATABASE_URL: postgresql://coach@database/coach
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    COACH_HTTP: 0.0.0.0:8080
    COACH_DATA_DIR: /data
    COACH_CACHE_DIR: /cache
  volumes:
    - data:/data
    - cache:/cache

services:
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: coach
      POSTGRES_PASSWORD: *password
    shm_size: 256mb
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the first start runs a temporary server that listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=coach]
      interval: 5s
      retries: 12

  # Fills the shared cache once, so that several bots do not each download the models and build the sandbox.
  warm:
    <<: *coach
    command: [warm]
    depends_on:
      database:
        condition: service_healthy

  bot:
    <<: *coach
    command: [serve]
    restart: unless-stopped
    # The bot finishes the work in hand for up to 45 s.
    stop_grace_period: 60s
    # No port is published, so that there can be several. A proxy or Prometheus on this network finds them as `bot`.
    # /metrics answers only if .env sets COACH_API_TOKEN, which Prometheus must send.
    expose: ["8080"]
    depends_on:
      database:
        condition: service_healthy
      warm:
        condition: service_completed_successfully
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as web; web.urlopen('http://127.0.0.1:8080/health', timeout=5)"]
      interval: 15s
      timeout: 10s
      start_period: 2m

volumes:
  database:
  data:
  cache:
