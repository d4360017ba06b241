FROM python:3.12-slim

RUN apt-get update \
    && apt-get install --yes --no-install-recommends wordnet-base \
    && rm -rf /var/lib/apt/lists/*

COPY . /source
RUN pip install --no-cache-dir /source \
    && useradd --uid 10001 --no-create-home tumbleword \
    && install --directory --owner tumbleword /var/lib/tumbleword

# Such as --build-arg LANGUAGES="es de". Their sources are large, so they do not stay in the image.
ARG LANGUAGES=""
ENV TUMBLEWORD_PACKS=/usr/local/share/tumbleword
RUN if [ -n "$LANGUAGES" ]; then \
        python -m venv --system-site-packages /tmp/builder \
        && /tmp/builder/bin/pip install --no-cache-dir '/source[languages]' \
        && /tmp/builder/bin/python -m bot language add $LANGUAGES \
        && rm -rf /tmp/builder; \
    fi
# The first use of English builds its pack, and only root can write here.
RUN tumbleword rack word > /dev/null

USER tumbleword
WORKDIR /var/lib/tumbleword
VOLUME /var/lib/tumbleword
ENV TUMBLEWORD_DATABASE=/var/lib/tumbleword/tumbleword.sqlite3
ENTRYPOINT ["tumbleword"]
CMD ["run"]
