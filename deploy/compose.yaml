services:
  affray:
    build:
      context: ..
      args:
        # `train` adds PyTorch, to train site models from the review page.
        EXTRAS: ""
    restart: always
    stop_grace_period: 30s
    env_file:
      # Without `raw`, Compose rewrites passwords that contain $ or #.
      - path: secrets.env
        required: false
        format: raw
    environment:
      TZ: "${TZ:-:/etc/host-localtime}"
    volumes:
      # The directory, not the file: editors replace a file, and a reload would read the old one.
      - ./config:/config:ro
      - /etc/localtime:/etc/host-localtime:ro
      - data:/data
      - backups:/backups
    ports:
      - "127.0.0.1:8470:8470"
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

networks:
  default:
    ipam:
      # The host's connections come from the gateway, which config/affray.yaml names.
      config:
        - subnet: 172.29.84.0/29
          gateway: 172.29.84.1

volumes:
  data:
  backups:
