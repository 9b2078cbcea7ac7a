name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  linux:
    runs-on: ubuntu-latest
    # Debian, whose Chromium the browser tests use.
    container: node:22-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run

  # These two have never been run. Their runners come with Node.js, Chrome and Python.
  macos:
    runs-on: macos-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: npx -y deno@2.8.1 task test

  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      # Plain npx is a script, which PowerShell blocks by default.
      - run: npx.cmd -y deno@2.8.1 task test
