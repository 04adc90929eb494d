packages:
  - apps/*
  - packages/*
  - probes
  - tests
