# Two nodes on PostgreSQL behind nginx. Put your name in nginx.conf, and the three variables in a file .env beside this one.
name: wingyard-cluster

x-node: &node
  build: ..
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    WINGYARD_DATABASE_URL: postgres://wingyard:${POSTGRES_PASSWORD:?Choose a password of letters and digits}@postgres/wingyard
    WINGYARD_PUBLIC_URL: ${WINGYARD_PUBLIC_URL:?Give the address that players see}
    WINGYARD_OWNER_TOKEN: ${WINGYARD_OWNER_TOKEN:?Choose a long random key}
    WINGYARD_TRUST_PROXY: 172.28.0.10

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wingyard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wingyard]
      interval: 2s
      retries: 30
    volumes:
      - postgres:/var/lib/postgresql/data

  # nginx looks a name up only when it starts, so the nodes keep fixed addresses.
  node1:
    <<: *node
    networks:
      default:
        ipv4_address: 172.28.0.11

  node2:
    <<: *node
    networks:
      default:
        ipv4_address: 172.28.0.12

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports:
      - 80:80
      - 443:443
    networks:
      default:
        ipv4_address: 172.28.0.10
    configs:
      - source: nodes
        target: /etc/nginx/conf.d/nodes.conf
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - /etc/letsencrypt:/etc/letsencrypt:ro
      - /var/www/html:/var/www/html:ro

configs:
  nodes:
    content: |
      upstream wingyard {
          zone wingyard 64k;
          server 172.28.0.11:3000 fail_timeout=5s;
          server 172.28.0.12:3000 fail_timeout=5s;
      }

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.0.0/24
          ip_range: 172.28.0.128/25

volumes:
  postgres:
