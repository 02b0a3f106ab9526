# Spieltisch behind Caddy, which gets the certificate. Put SPIELTISCH_DOMAIN, and SPIELTISCH_PASSWORD if you want one,
# into a file called .env beside this one. docs/hosting.md has the steps.
services:
  spieltisch:
    build: .
    # No port is published, so only Caddy can reach it from Docker's private ranges.
    command: [serve, --host, 0.0.0.0, --data, /data, --trust-proxy, "10.0.0.0/8,172.16.0.0/12,192.168.0.0/16"]
    environment:
      SPIELTISCH_PASSWORD:
    volumes:
      - tables:/data
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      SPIELTISCH_DOMAIN: ${SPIELTISCH_DOMAIN:?Put SPIELTISCH_DOMAIN=cards.example.org into .env}
      SPIELTISCH_UPSTREAM: spieltisch:3000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      spieltisch:
        condition: service_healthy
    restart: unless-stopped

volumes:
  tables:
  certificates:
