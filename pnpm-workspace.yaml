packages:
  - packages/*
  - apps/*
  - tools
