name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - uses: mamba-org/setup-micromamba@v3
      - name: Keep the compilers between runs
        uses: actions/cache@v6
        with:
          path: ~/.cache/roughcut
          key: toolchain-${{ runner.os }}-${{ hashFiles('wasm/toolchain/install.mjs') }}
      - name: Build and test
        run: .ci/run
      - name: Pack what was tested
        run: |
          mkdir -p build/release
          npm pack --ignore-scripts --pack-destination build/release
          cp dist/site/roughcut.html build/release
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: build/release
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  pages:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - name: Attach the single file and the package
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload "$TAG" roughcut.html roughcut-*.tgz --clobber
