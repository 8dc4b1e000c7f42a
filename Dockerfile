FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml requirements.lock README.md LICENSE ./
COPY src src
RUN python -m venv /opt/dicemath \
    && /opt/dicemath/bin/pip install --no-cache-dir --constraint requirements.lock ".[postgres]"

FROM python:3.13-slim
RUN useradd --system --uid 10001 --create-home --home-dir /data dicemath
COPY --from=build /opt/dicemath /opt/dicemath
ENV PATH="/opt/dicemath/bin:$PATH" DICEMATH_DATABASE=/data/dicemath.db DICEMATH_IN_CONTAINER=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8642
HEALTHCHECK CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8642); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["dicemath"]
CMD ["serve", "--lan", "--no-browser"]
