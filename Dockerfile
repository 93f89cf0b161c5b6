FROM node:24-slim AS build
WORKDIR /source
COPY . .
# Installing also builds the server and the page. The second install leaves only what the server needs.
RUN npm ci && npm ci --omit=dev --workspaces=false --ignore-scripts

FROM node:24-slim
WORKDIR /app
COPY --from=build /source/package.json /source/LICENSE ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/dist dist
RUN mkdir /data && chown node:node /data
USER node
ENV WINGYARD_HOST=0.0.0.0 WINGYARD_PORT=3000 WINGYARD_DATA=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.WINGYARD_PORT + '/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/cli.js"]
