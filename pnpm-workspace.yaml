packages:
  - packages/*
  - apps/*
  - tools
  - tools/packaging
