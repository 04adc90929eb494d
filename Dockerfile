FROM node:24-slim AS build
WORKDIR /source
COPY package.json ./
# The version is the one that package.json pins.
# hadolint ignore=DL3016
RUN npm install --global "$(node -p 'require("./package.json").packageManager')"
COPY . .
RUN pnpm install --frozen-lockfile --ignore-scripts \
    && node scripts/build.mjs \
    && rm -rf node_modules \
    && pnpm install --frozen-lockfile --ignore-scripts --prod --filter runlore

FROM node:24-slim
ENV NODE_ENV=production RUNLORE_HOST=0.0.0.0 RUNLORE_DATA_DIR=/data
COPY --from=build /source/node_modules /opt/runlore/node_modules
COPY --from=build /source/package.json /source/LICENSE /opt/runlore/
COPY --from=build /source/db /opt/runlore/db
COPY --from=build /source/dist /opt/runlore/dist
RUN ln -s /opt/runlore/dist/main.js /usr/local/bin/runlore \
    && install -d -o node -g node -m 700 /data
# Your runlore.config.ts goes here.
WORKDIR /app
# The user "node", by number so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 7411
ENTRYPOINT ["runlore"]
CMD ["start"]
