# Trellis and PostgreSQL on one machine. docs/deployment.md says what to put in .env.
name: trellis

x-trellis: &trellis
  build: .
  init: true
  restart: unless-stopped
  # Requests get 10 seconds to finish, and jobs 15 more.
  stop_grace_period: 35s
  env_file: .env
  volumes:
    - files:/data
  depends_on:
    postgres:
      condition: service_healthy

x-settings: &settings
  DATABASE_URL: postgres://trellis:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/trellis
  SECRET_KEY: ${SECRET_KEY:?Set SECRET_KEY in .env}
  PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}

services:
  trellis:
    <<: *trellis
    command: serve --no-jobs
    environment:
      <<: *settings
      PROCESSES: ${PROCESSES:-auto}
    # For a proxy on this machine, which adds TLS.
    ports:
      - 127.0.0.1:3000:3000
      - 127.0.0.1:3001:3001

  worker:
    <<: *trellis
    command: work
    environment:
      <<: *settings
      METRICS_PORT: 9464

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 512mb
    environment:
      POSTGRES_USER: trellis
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that a first start runs for a moment listens only on a socket.
      test: pg_isready --host 127.0.0.1 --username trellis
      interval: 5s
      retries: 20

volumes:
  files:
  database:
