# Publishes the site on every push to main.
# In the repository's settings, under Pages, set the source to "GitHub Actions".
# Under Actions variables, set HOSHI_REPOSITORY to the repository that holds your
# copy of Hoshi, as OWNER/NAME.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
        with:
          path: site
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.HOSHI_REPOSITORY || 'hoshi-go/hoshi' }}
          path: hoshi
      - uses: actions/setup-go@v5
        with:
          go-version-file: hoshi/go.mod
          cache-dependency-path: hoshi/go.sum
      - run: go install -C hoshi .
      - id: pages
        uses: actions/configure-pages@v5
      - run: hoshi build site --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site/public
      - id: deploy
        uses: actions/deploy-pages@v4
