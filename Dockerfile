FROM python:3.13-slim

# FriBiDi lets Pillow join Arabic letters and shape Devanagari.
RUN apt-get update \
    && apt-get install -y --no-install-recommends libfribidi0 \
    && rm -rf /var/lib/apt/lists/*

COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && rm -rf /src \
    && useradd --uid 1000 --no-create-home baithak \
    && install -d -o baithak /data

USER baithak
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=60s CMD ["baithak", "health"]
ENTRYPOINT ["baithak"]
CMD ["run"]
