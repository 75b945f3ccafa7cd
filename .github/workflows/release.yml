# Builds the studio and the binaries for a tag, and attaches them to a draft release.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  binary:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: scripts/package
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/archives/blanks-*

  studio:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: web/build
      # A release holds files, not folders.
      - run: zip -r blanks-site.zip site && rm -r site
        working-directory: target/web
      - uses: actions/upload-artifact@v7
        with:
          name: studio
          path: target/web/*

  draft:
    if: github.ref_type == 'tag'
    needs: [binary, studio]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
