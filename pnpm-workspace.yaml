packages:
  - apps/*
  - packages/*
  - probes
