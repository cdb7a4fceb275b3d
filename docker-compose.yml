# SHOP=./shop docker compose up. The log gives the control API's token, unless SHOPTWIN_TOKEN sets it.
services:
  shoptwin:
    build: .
    command: [serve, /shop, --host, 0.0.0.0, --port, "8000", --control-port, "8001", --workers, "2"]
    environment:
      SHOPTWIN_DATABASE: postgresql://shoptwin:${POSTGRES_PASSWORD:-shoptwin}@postgres/shoptwin
      SHOPTWIN_TOKEN: ${SHOPTWIN_TOKEN:-}
    ports:
      - 127.0.0.1:8000:8000
      - 127.0.0.1:8001:8001
    volumes:
      - ${SHOP:-./demo/shop}:/shop:ro
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  # It has no published port, so only the server reaches it.
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: shoptwin
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-shoptwin}
    volumes:
      - episodes:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, shoptwin]
      interval: 2s
      retries: 30
    restart: unless-stopped

  # Started only with --profile ray. They publish no port, and Ray does not start without a token.
  ray-head: &node
    profiles: [ray]
    build: {context: ., target: node}
    command: [start, --block, --disable-usage-stats, --head, --port=6379, --num-cpus=0, --include-dashboard=false]
    environment:
      RAY_AUTH_MODE: token
      RAY_AUTH_TOKEN: ${RAY_AUTH_TOKEN:-}
      HOME: /tmp
    # So that a run can be written to the current folder.
    user: ${RAY_USER:-1000}
    working_dir: /project
    volumes: [".:/project"]
    shm_size: 2gb
    init: true

  ray-worker:
    <<: *node
    command: [start, --block, --disable-usage-stats, "--address=ray-head:6379", "--num-cpus=${RAY_WORKER_CPUS:-1}"]
    working_dir: /tmp
    volumes: []
    depends_on: [ray-head]
    restart: unless-stopped

volumes:
  episodes:
