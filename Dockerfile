FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY adapters adapters
COPY bot bot
COPY core core
COPY corpus corpus
COPY migrations migrations
RUN python -m venv /opt/coach \
    && /opt/coach/bin/pip install --no-cache-dir --constraint constraints.txt '.[all]'

FROM node:20-bookworm-slim AS node

FROM python:3.11-slim-bookworm
# Debian's npm would bring hundreds of packages.
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln --symbolic ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm \
    && apt-get update \
    && apt-get install --yes --no-install-recommends default-jdk-headless g++ libseccomp2 \
    && rm --recursive /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home coach \
    && install --directory --owner coach --group coach /data /cache
COPY --from=build /opt/coach /opt/coach
ENV PATH=/opt/coach/bin:$PATH \
    COACH_DATA_DIR=/data \
    COACH_CACHE_DIR=/cache \
    PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME ["/data", "/cache"]
ENTRYPOINT ["coach"]
