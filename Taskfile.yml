# Without Task installed: go run github.com/go-task/task/v3/cmd/task@v3.54.0 TASK
version: "3"

env:
  CGO_ENABLED: "0"
  # sizeguard reads this release's tables, and the SIMD package changes between releases.
  # Any other Go fetches it by itself.
  GOTOOLCHAIN: go1.26.8
  # The solver's AVX2 kernel compiles only with this. Without it everything still works, more slowly.
  GOEXPERIMENT: simd

vars:
  HEADLESS: go run ./client-headless
  GOLANGCI: .cache/bin/golangci-lint{{exeExt}}
  GOLANGCI_VERSION: v2.15.0
  FONT_VERSION: 1.3.9

tasks:
  default:
    silent: true
    cmds: ['"{{.TASK_EXE}}" --list']

  build-windows:
    desc: Build build/outbound.exe, and fail if it is over 1,474,560 bytes
    cmds: [go run ./sizeguard build]

  size:
    desc: Show what each part of the exe costs, packed, and write out/size.{json,md,html}
    cmds:
      - { cmd: go run ./sizeguard build, ignore_error: true } # an exe that is too big still has a report
      - go run ./sizeguard report --save out {{.CLI_ARGS}}

  size-check:
    desc: Compare the exe with the baseline, and fail if it has grown by more than 8 KB
    cmds:
      - { cmd: go run ./sizeguard build, ignore_error: true }
      - go run ./sizeguard compare {{.CLI_ARGS}}

  size-baseline:
    desc: Accept the exe's size as the baseline, in ci/size-baseline.json
    deps: [build-windows]
    cmds: [go run ./sizeguard baseline]

  floppy:
    desc: Write build/outbound.img and outbound-720.img, FAT12 floppies of 1.44 MB and 720 KB with the game on them
    deps: [build-windows]
    cmds: [go run ./sizeguard floppy, go run ./sizeguard floppy --disk 720]

  release:
    desc: Write the release's zip, the tools' binaries and their checksums into build/
    deps: [build-windows, tools]
    cmds: [go run ./sizeguard release build/tools/*/*]

  tools:
    desc: Build sizeguard and fontpipe for Linux and Windows, into build/tools/
    cmds:
      - for:
          matrix:
            TOOL: [sizeguard, fontpipe]
            OS: [linux, windows]
        cmd: >-
          GOWORK=off GOFLAGS=-mod=readonly GOEXPERIMENT=nosimd GOOS={{.ITEM.OS}} GOARCH=amd64 GOAMD64=v1
          go build -C {{.ITEM.TOOL}} -trimpath -buildvcs=false -ldflags='-s -w' -o ../build/tools/{{.ITEM.OS}}-amd64/ .

  crash-log:
    desc: "Add files and lines to a crash log from this commit's exe: task crash-log -- FILE"
    deps: [build-windows]
    cmds: ["go run ./sizeguard locate {{.CLI_ARGS}}"]

  actionlint:
    desc: Check the GitHub Actions workflow
    cmds: ["go run github.com/rhysd/actionlint/cmd/actionlint@v1.7.12 .github/workflows/check.yml"]

  run:
    desc: Play on this machine
    cmds: ["go run ./client-ebiten {{.CLI_ARGS}}"]

  test:
    desc: Run every test, with the font coverage check
    # Some tests read other modules' files, which Go's test cache does not notice.
    cmds: ["go test -count=1 {{.CLI_ARGS}} work"]

  lint:
    desc: Run go vet and golangci-lint for Linux and Windows
    deps: [golangci-lint]
    vars:
      MODULES: ./ci/... ./client-ebiten/... ./client-headless/... ./core/... ./fontpipe/... ./sfxpipe/... ./sizeguard/...
    cmds:
      - for: [linux, windows]
        cmd: GOOS={{.ITEM}} go vet work && GOOS={{.ITEM}} {{.GOLANGCI}} run {{.MODULES}}

  golangci-lint:
    internal: true
    status: ["{{.GOLANGCI}} version --short | grep -qx {{trimPrefix \"v\" .GOLANGCI_VERSION}}"]
    env:
      GOBIN: "{{.ROOT_DIR}}/.cache/bin"
    cmds: ["go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@{{.GOLANGCI_VERSION}}"]

  gate-check:
    desc: Land on 4 bodies from 4 entries
    cmds: ["{{.HEADLESS}} gate-check {{.CLI_ARGS}}"]

  descend:
    desc: "Fly one descent: task descend -- --body 2 --tangential 1 --pilot ace"
    cmds: ["{{.HEADLESS}} descend {{.CLI_ARGS}}"]

  solve:
    desc: Fly every setting of every leg, and check that each leg is fair
    cmds: ["{{.HEADLESS}} solve {{.CLI_ARGS}}"]

  play:
    desc: Let a bot play the whole voyage into out/voyage.replay
    cmds: ["{{.HEADLESS}} play -o out/voyage.replay {{.CLI_ARGS}}"]

  verify:
    desc: "Check a replay: task verify -- FILE"
    cmds: ['{{.HEADLESS}} verify {{.CLI_ARGS | default "out/voyage.replay"}}']

  view:
    desc: "Draw every screen and a contact sheet into out/view/, or some: task view -- --lang en title"
    cmds: ['{{.HEADLESS}} view {{.CLI_ARGS | default "--all --sheet out/view/sheet.png"}}']

  screenshots:
    desc: Draw the README's pictures and its animation into docs/img/
    cmds:
      - "{{.HEADLESS}} view --size 960x540 --dir docs/img title deep-stop fly-by destination-europa hint map-3"
      - "{{.HEADLESS}} film --size 960x540 --lang en -o docs/img/simulator.gif"

  monkey:
    desc: Give every screen random input, ten million ticks in all
    cmds: [go test ./core/game -run RandomInput -monkey 10000000 -timeout 1h -v]

  bench-frames:
    desc: Time a tick and its frame on every screen, and on very large inputs
    cmds:
      - go test ./core/game -run NONE -bench Frame -benchtime 1x -cpu 1
      - go test ./core/view/art -run NONE -bench Paint -benchtime 3x -cpu 1
      - go test ./core/game -run NONE -bench Large -benchtime 200x -cpu 1

  font:
    desc: Bake the characters that the game's text uses (needs npm)
    deps: [font-source]
    cmds: ["go run ./fontpipe bake ./client-ebiten --font .cache/Pretendard-{{.FONT_VERSION}}/Pretendard-Medium.otf --no-face -o core/view/font"]

  font-source:
    internal: true
    dir: .cache/Pretendard-{{.FONT_VERSION}}
    status: [test -f Pretendard-Medium.otf]
    cmds:
      - npm pack pretendard@{{.FONT_VERSION}} --silent
      - tar -xzf pretendard-{{.FONT_VERSION}}.tgz --strip-components 4 package/dist/public/static/Pretendard-Medium.otf

  hooks:
    desc: Install the font coverage check as a pre-commit hook
    cmds: [git config core.hooksPath ci/hooks]

  audiodump:
    desc: Write every sound into out/audio/, and check it
    cmds: ["go run ./sfxpipe/audiodump {{.CLI_ARGS}}"]

  wine:
    desc: "Play the packed exe under Wine 8 and 10, or leave it to you: task wine -- --by-hand"
    deps: [floppy]
    cmds: ["go run ./ci/wine {{.CLI_ARGS}}"]

  examples:
    desc: "Pack Ebitengine's examples and run each beside its stock build, or only some: task examples -- snake hue"
    cmds: ["go run ./ci/examples {{.CLI_ARGS}}"]

  portable:
    desc: "Check that the voyage plays the same on amd64, arm64 and Windows builds, or only some: task portable -- windows"
    cmds: ["go run ./ci/portable {{.CLI_ARGS}}"]

  bench:
    desc: "Time the solver; beside its peers with: task bench -- --baselines DIR"
    cmds: ["go run ./ci/bench {{.CLI_ARGS}}"]
