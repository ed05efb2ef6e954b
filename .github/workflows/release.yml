# A tag such as v1.2.0 makes a draft release, with the downloads that .goreleaser.yaml lists.
name: release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    env:
      GOFLAGS: -trimpath
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the version and the list of changes come from the tags
          persist-credentials: false
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - name: Test
        run: go test ./...
        env:
          GOFLAGS: ""
      - name: Build the downloads and draft the release
        uses: goreleaser/goreleaser-action@v6
        with:
          version: v2.11.2
          args: release --clean
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
      - name: Build a game with the Linux download
        run: .ci/release/try
