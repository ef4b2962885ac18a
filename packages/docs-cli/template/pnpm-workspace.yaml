# Settings for pnpm. Delete this file if you use npm, or if the site joins a workspace above it.
allowBuilds:
  sharp: false
