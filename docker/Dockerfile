# docker build --file docker/Dockerfile --tag cookgraph .

FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/cookgraph \
    && /opt/cookgraph/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/cookgraph /opt/cookgraph
# Any user may write to these, so that `docker run --user` works too.
RUN install --directory --mode 1777 /data /cache && useradd --uid 1000 cook
ENV PATH=/opt/cookgraph/bin:$PATH NUMBA_CACHE_DIR=/cache
USER cook
WORKDIR /data
ENTRYPOINT ["cookgraph"]
CMD ["--help"]
