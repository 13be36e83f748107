packages:
  - packages/*
  - apps/*
  - tools
  - tools/packaging

# The published packages name each other by version, so that npm can pack them as well as pnpm.
linkWorkspacePackages: true

# esbuild's binary comes as an optional dependency, so its install script is not needed.
ignoredBuiltDependencies:
  - esbuild
