FROM python:3.12-slim AS source
WORKDIR /app
COPY . .
RUN useradd --create-home shoptwin

# A node of a Ray cluster, which plays episodes.
FROM source AS node
RUN apt-get update && apt-get install --yes --no-install-recommends chromium-headless-shell fonts-liberation \
    && rm -rf /var/lib/apt/lists/* && pip install --no-cache-dir --constraint requirements.lock ".[llm,ray]"
USER shoptwin
ENTRYPOINT ["ray"]

# Serves shops that were built elsewhere, so it holds no browser.
FROM source AS server
RUN pip install --no-cache-dir --constraint requirements.lock ".[postgres]"
USER shoptwin
EXPOSE 8000 8001
ENTRYPOINT ["shoptwin"]
CMD ["serve", "/shop", "--host", "0.0.0.0", "--port", "8000", "--control-port", "8001"]
