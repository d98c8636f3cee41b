# On a tag such as v0.2.0: a release with wheels, plain binaries and the page, and the page on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  command:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: universal2-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # On Linux it builds in a manylinux container, so that older systems can run the result.
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --out wheels
      - name: Try the wheel
        run: |
          python -m pip install --no-index wheels/*.whl
          fewest compare tiles
          fewest solve puzzles/spatula.py start
      - name: Pack its binary alone
        env:
          NAME: fewest-${{ matrix.target }}
        run: |
          mkdir dist "$NAME"
          cp wheels/*.whl dist
          python -m zipfile -e wheels/*.whl unpacked
          cp unpacked/*.data/scripts/fewest* LICENSE-* "$NAME"
          chmod +x "$NAME"/fewest*
          tar -czf "dist/$NAME.tar.gz" "$NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.target }}
          path: dist

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: |
          scripts/page.sh
          mkdir site
          cp target/page/fewest.html site/index.html
      - uses: actions/upload-artifact@v4
        with:
          name: dist-page
          path: target/page/fewest.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  release:
    needs: [command, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: dist-*
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*

  publish-page:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
