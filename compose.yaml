# Postgres, one API and two workers. Put POSTGRES_PASSWORD, RUNLORE_API_KEY and your model's
# variables in .env, then run "docker compose up --build". See docs/deployment.md.
name: runlore

x-runlore: &runlore
  build: .
  init: true
  env_file:
    - path: .env
      required: false
  environment: &environment
    DATABASE_URL: postgres://runlore:${POSTGRES_PASSWORD:?set it in .env}@postgres/runlore
    RUNLORE_API_KEY: ${RUNLORE_API_KEY:?set it in .env}
    RUNLORE_HOST: 0.0.0.0
    PORT: '7411'

x-serving: &serving
  <<: *runlore
  restart: unless-stopped
  # Longer than RUNLORE_DRAIN_SECONDS, so that a worker hands its runs over before it is killed.
  stop_grace_period: 35s
  depends_on:
    migrate:
      condition: service_completed_successfully
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - "fetch('http://127.0.0.1:7411/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"
    interval: 10s
    start_period: 30s

services:
  postgres:
    image: pgvector/pgvector:pg18
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: runlore
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, because the server that initialises the volume listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, runlore]
      interval: 2s
      retries: 30

  migrate:
    <<: *runlore
    command: [migrate]
    depends_on:
      postgres:
        condition: service_healthy

  api:
    <<: *serving
    command: [api]
    ports:
      - 127.0.0.1:7411:7411

  worker:
    <<: *serving
    command: [worker]
    environment:
      <<: *environment
      RUNLORE_WORKER_PORT: '7411'
    deploy:
      replicas: 2

volumes:
  postgres:
