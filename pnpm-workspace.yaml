packages:
  - apps/*
  - packages/*
  - probes
  - tests

# They are listed in tests/package.json, so that an install from git does not fetch them. Code, tests
# and commands outside that folder use them too.
publicHoistPattern:
  - '@ai-sdk/react'
  - '@google/adk'
  - '@huggingface/transformers'
  - '@mikro-orm/postgresql'
  - '@readme/oas-examples'
  - '@scalar/openapi-parser'
  - '@types/json-schema'
  - '@types/pg'
  - '@types/react'
  - '@types/react-dom'
  - '@vitest/coverage-v8'
  - oxfmt
  - oxlint
  - oxlint-tsgolint
  - pg
  - standardwebhooks
  - turbo
  - vitest

# It only reports each install to its makers. For npm, `scarfSettings` in package.json turns it off.
overrides:
  'swagger-ui-dist>@scarf/scarf': '-'
