# dicemath with PostgreSQL, behind Caddy. docs/server.md says what to put in .env.
name: dicemath

services:
  dicemath:
    build: .
    init: true
    restart: unless-stopped
    environment:
      DICEMATH_BACKUPS: /data/backups
      DICEMATH_DATABASE: postgresql://dicemath@postgres/dicemath
      DICEMATH_PASSWORD: ${DICEMATH_PASSWORD:?set it in .env, as the password for opening games}
      DICEMATH_PUBLIC_URL: https://${DICEMATH_HOST:?set it in .env, such as maths.example.org}
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      # Its port is not published, so requests come only through Caddy.
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - backups:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: dicemath
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the socket answers while the database is still being made.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=dicemath]
      interval: 2s
      retries: 30

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      DICEMATH_HOST: ${DICEMATH_HOST}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [dicemath]

volumes:
  backups:
  certificates:
  database:
