FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
COPY --from=build /app/sample-media sample-media
COPY --from=build /app/translations translations
RUN ln -s /app/bin/trellis.js /usr/local/bin/trellis && install -d -o node -g node -m 700 /data

USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 CONTENT_PORT=3001 DATA_DIR=/data
VOLUME /data
EXPOSE 3000 3001
# A worker has no PORT, and answers on METRICS_PORT.
HEALTHCHECK --start-period=5m --timeout=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.METRICS_PORT || process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["trellis"]
CMD ["serve"]
