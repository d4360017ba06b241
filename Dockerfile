FROM python:3.12-slim

RUN apt-get update \
    && apt-get install --yes --no-install-recommends wordnet-base \
    && rm -rf /var/lib/apt/lists/*

COPY . /source
RUN pip install --no-cache-dir /source \
    && useradd --uid 10001 --no-create-home tumbleword \
    && install --directory --owner tumbleword /var/lib/tumbleword

USER tumbleword
WORKDIR /var/lib/tumbleword
VOLUME /var/lib/tumbleword
ENV TUMBLEWORD_DATABASE=/var/lib/tumbleword/tumbleword.sqlite3
ENTRYPOINT ["tumbleword"]
CMD ["run"]
