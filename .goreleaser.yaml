# The downloads of a release. To try it: goreleaser release --snapshot --clean
version: 2
project_name: pnpress
dist: out/dist

before:
  hooks:
    - .ci/release/prepare {{ .Major }}.{{ .Minor }}.{{ .Patch }}

builds:
  - &program
    id: linux
    main: ./cmd/pnpress
    env: [CGO_ENABLED=0]
    ldflags: [-s -w] # the go command itself records the version, from the tag
    mod_timestamp: "{{ .CommitTimestamp }}"
    targets: [linux_amd64_v1]
  - <<: *program
    id: windows
    targets: [windows_amd64_v1]
  - <<: *program
    id: macos
    binary: pnpress.app/Contents/MacOS/pnpress
    # A bundle for each chip, since one program for both would be twice our limit of 100 MB.
    targets: [darwin_amd64_v1, darwin_arm64_v8.0]

archives:
  - id: linux
    ids: [linux]
    name_template: pnpress-{{ .Version }}-linux
    formats: [tar.gz]
    files:
      - &licence {src: LICENSE, dst: LICENSE.txt}
      - &licences {src: out/release/licences.txt, dst: licences.txt}
      - &guide {src: docs/install.md, dst: README.txt}
  - id: windows
    ids: [windows]
    name_template: pnpress-{{ .Version }}-windows
    formats: [zip]
    files: [*licence, *licences, *guide]
  - id: macos
    ids: [macos]
    name_template: pnpress-{{ .Version }}-macos-{{ if eq .Arch "arm64" }}apple{{ else }}intel{{ end }}
    formats: [zip]
    files:
      - *licence
      - *licences
      - *guide
      - {src: out/release/Info.plist, dst: pnpress.app/Contents/Info.plist}
      - {src: .ci/release/start, dst: pnpress.app/Contents/MacOS/start, info: {mode: 0755}}
      - {src: .ci/release/icon.icns, dst: pnpress.app/Contents/Resources/icon.icns}

checksum:
  name_template: checksums.txt
  extra_files: &packs
    - glob: out/release/packs/*.zip

snapshot:
  version_template: snapshot

release:
  draft: true # someone tries the downloads before they are public
  extra_files: *packs
