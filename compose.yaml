services:
  baithak:
    build: .
    # Save it as plain UTF-8: Compose cannot read UTF-16.
    env_file: .env
    # This restarts a bot that has exited, and not one that is only unhealthy.
    restart: unless-stopped
    read_only: true
    tmpfs: /tmp
    volumes:
      - data:/data

volumes:
  data:
