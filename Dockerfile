FROM python:3.12-slim

# EXTRAS=train adds PyTorch, which training a site model from the review page needs.
ARG EXTRAS=""
ENV AFFRAY_DOWNLOAD_DIR=/opt/affray/downloads

COPY . /tmp/affray
RUN pip install --no-cache-dir "/tmp/affray${EXTRAS:+[$EXTRAS]}" \
    && rm -r /tmp/affray \
    && affray download \
    && useradd --uid 10001 affray \
    && install -d -o affray -m 700 /data /backups

# The service writes its own URL to AFFRAY_URL_FILE, so the health check follows the settings.
ENV AFFRAY_URL_FILE=/dev/shm/affray-url STATE_DIRECTORY=/data XDG_CACHE_HOME=/tmp/cache
USER affray
WORKDIR /data
VOLUME /data
EXPOSE 8470
STOPSIGNAL SIGTERM
# The check sends no credentials, and the certificate is not for a local address.
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import os, ssl, urllib.request as r; \
    opener = r.build_opener(r.ProxyHandler({}), r.HTTPSHandler(context=ssl._create_unverified_context())); \
    opener.open(open(os.environ['AFFRAY_URL_FILE']).read() + '/healthz', timeout=10)"]
ENTRYPOINT ["affray"]
CMD ["watch", "/config/affray.yaml"]
