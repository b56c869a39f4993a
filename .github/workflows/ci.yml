name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        node: [20]
        # A newer VS Code brings a newer JavaScript engine, and this runner has an ARM processor.
        include:
          - { os: macos-latest, node: 24, server: 4.139.1 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      HEXPUZZLE_CODE_SERVER: ${{ matrix.server }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm test
      - name: Keep the screenshots of failed tests
        if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results-${{ matrix.os }}-${{ matrix.node }}
          path: test-results
      - name: Keep the package that was tested
        if: runner.os == 'Linux'
        uses: actions/upload-artifact@v7
        with:
          name: vsix
          path: hexpuzzle.vsix
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        vscode: [oldest, stable]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    env:
      HEXPUZZLE_VSCODE: ${{ matrix.vscode }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum npm run test:desktop
      - if: runner.os != 'Linux'
        run: npm run test:desktop

  release:
    if: github.ref_type == 'tag'
    needs: [test, desktop]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: vsix
      - name: Check that the tag is the package's version
        run: |
          version=$(unzip -p hexpuzzle.vsix extension/package.json | jq -r .version)
          if [ "$TAG" != "v$version" ]; then
            echo "::error::The tag is $TAG, but the package's version is $version."
            exit 1
          fi
      - name: Attach the package to the release
        run: |
          gh release view "$TAG" > /dev/null || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" hexpuzzle.vsix --clobber
