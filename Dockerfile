# A club's always-on server. docs/hosting.md says how to run it behind an HTTPS proxy.
FROM python:3.13-slim

COPY . /src
RUN pip install --no-cache-dir /src && rm -r /src \
    && useradd --create-home referee && install -d -o referee /data

USER referee
ENV REFEREE_DATA=/data REFEREE_CACHE=/data/cache
VOLUME /data
EXPOSE 8501
HEALTHCHECK CMD ["python", "-m", "referee.server.health"]
CMD ["referee", "--share", "--no-browser"]
