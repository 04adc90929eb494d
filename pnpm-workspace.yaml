packages:
  - apps/*
  - packages/*
  - probes
  - tests

# They are listed in tests/package.json, so that an install from git does not fetch them. Code and
# tests outside that folder import them too.
publicHoistPattern:
  - '@google/adk'
  - '@huggingface/transformers'
  - '@mikro-orm/postgresql'
  - '@readme/oas-examples'
  - '@scalar/openapi-parser'
