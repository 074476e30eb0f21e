# yaml-language-server: $schema=../../docs/settings.schema.json
data_dir: /data
# Every interface of the container. Compose publishes the port on the host's loopback, and the
# host connects from the gateway in compose.yaml. Other hosts need HTTPS:
# see docs/guides/deployment.md.
web: {host: 0.0.0.0, port: 8470, trusted_proxies: [172.29.84.1]}
cameras:
  lobby:
    url: rtsp://camera.example:554/stream2
    username: viewer
    password: "${LOBBY_PASSWORD}"
alerts:
  - webhook: https://alarms.example/affray
