# Run this through .ci/release, which first fills dist/_parts. Every file gets the
# commit's time, and a fixed owner and mode, so that one commit gives the same bytes.
version: 2
project_name: curling
dist: dist/work

snapshot:
  version_template: "{{ .Env.VERSION }}"

builds:
  - &build
    id: first
    main: ./cmd/curling
    goos: [linux]
    goarch: [amd64]
    env: [CGO_ENABLED=0]
    flags: [-trimpath, -buildvcs=true]
    ldflags: [-s -w]
    mod_timestamp: "{{ .Env.SOURCE_DATE_EPOCH }}"
  - <<: *build
    id: others
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    ignore: [{ goos: linux, goarch: amd64 }]
    skip: '{{ isEnvSet "QUICK" }}'

archives:
  - name_template: 'curling_{{ if eq .Os "darwin" }}macos{{ else }}{{ .Os }}{{ end }}_{{ .Arch }}'
    wrap_in_directory: true
    format_overrides:
      - { goos: windows, formats: [zip] }
    builds_info: { owner: root, group: root, mode: 0755, mtime: "{{ .Env.COMMIT_TIME }}" }
    files:
      - src: dist/_parts
        dst: .
        info: { owner: root, group: root, mode: 0644, mtime: "{{ .Env.COMMIT_TIME }}" }

nfpms:
  - formats: [deb]
    file_name_template: "curling_{{ .Arch }}"
    description: Solver, judge and level designer for the puzzle Curling 2.0
    maintainer: The curling authors
    license: MIT
    section: education
    suggests: [g++, python3]
    mtime: "{{ .Env.COMMIT_TIME }}"
    contents:
      - { src: dist/_parts, dst: /usr/share/doc/curling, type: tree }
      - { src: LICENSE, dst: /usr/share/doc/curling/copyright, file_info: { mode: 0644 } }
      - { src: dist/_parts/completions/curling.bash, dst: /usr/share/bash-completion/completions/curling }
      - { src: dist/_parts/completions/curling.zsh, dst: /usr/share/zsh/vendor-completions/_curling }
      - { src: dist/_parts/completions/curling.fish, dst: /usr/share/fish/vendor_completions.d/curling.fish }

checksum:
  name_template: checksums.txt
  extra_files:
    - glob: dist/_parts/curling.html
