# Serves shops that were built elsewhere, so it holds no browser.
FROM python:3.12-slim
WORKDIR /app
COPY . .
RUN pip install --no-cache-dir --constraint requirements.lock ".[postgres]" && useradd --create-home shoptwin
USER shoptwin
EXPOSE 8000 8001
ENTRYPOINT ["shoptwin"]
CMD ["serve", "/shop", "--host", "0.0.0.0", "--port", "8000", "--control-port", "8001"]
