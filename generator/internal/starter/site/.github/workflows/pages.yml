# Publishes the site on every push to main.
# In the repository's settings, under Pages, set the source to "GitHub Actions".
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment: github-pages
    steps:
      - uses: actions/checkout@v7
      - uses: actions/configure-pages@v6
        id: pages
      # To stay on one release, write download/v1.0.0 in place of latest/download.
      - run: |
          curl -fsSL -o hoshi https://github.com/hoshi-go/hoshi/releases/latest/download/hoshi-linux-amd64
          chmod +x hoshi
          ./hoshi build --base-url "${{ steps.pages.outputs.base_url }}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
          include-hidden-files: true
      - uses: actions/deploy-pages@v5
