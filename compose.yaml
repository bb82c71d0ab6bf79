services:
  wordspar:
    build: .
    image: wordspar
    restart: unless-stopped
    env_file: .env
    # These take the place of any paths in .env, which would be outside the volume.
    environment:
      WORDSPAR_DATABASE: /data/wordspar.db
      WORDSPAR_BACKUPS: /data/backups
    volumes:
      - data:/data
    logging:
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
    name: wordspar
