# One node on SQLite, at http://localhost:3000. `docker compose logs` shows the owner's link after the first start.
name: wingyard

services:
  wingyard:
    build: ..
    restart: unless-stopped
    stop_grace_period: 30s
    ports:
      - 3000:3000
    environment:
      WINGYARD_PUBLIC_URL: ${WINGYARD_PUBLIC_URL:-}
      WINGYARD_TRUST_PROXY: ${WINGYARD_TRUST_PROXY:-}
      WINGYARD_OWNER_TOKEN: ${WINGYARD_OWNER_TOKEN:-}
    volumes:
      - data:/data

volumes:
  data:
