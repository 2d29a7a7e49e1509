FROM python:3.13-slim AS build
RUN python -m venv /opt/skillprobe
COPY . /source
RUN /opt/skillprobe/bin/pip install --no-cache-dir "/source[server,search,cluster]"
# The image cannot write to its package, so the parsed knowledge is cached now.
RUN /opt/skillprobe/bin/python -c "from skillprobe import knowledge; list(map(knowledge.load, knowledge.names()))"

FROM python:3.13-slim
# git is for targets that are git URLs.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates git \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --create-home skillprobe \
    && install --directory --owner skillprobe --group skillprobe /var/lib/skillprobe
COPY --from=build /opt/skillprobe /opt/skillprobe
ENV PATH=/opt/skillprobe/bin:$PATH \
    SKILLPROBE_HOME=/var/lib/skillprobe \
    PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /home/skillprobe
ENTRYPOINT ["skillprobe"]
CMD ["--help"]
