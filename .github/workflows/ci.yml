name: CI
on: [push, pull_request]
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    container: debian:12 # .ci/run installs Debian's packages
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04-arm # so the image needs no emulator
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y fdisk mtools python3-venv xz-utils
      - run: curl -fLo base.img.xz https://downloads.raspberrypi.com/raspios_lite_arm64_latest
      - run: make release BASE=base.img.xz URL="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md dist/*
        env:
          GH_TOKEN: ${{ github.token }}
