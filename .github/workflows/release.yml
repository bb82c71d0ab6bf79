name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  wheel:
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: pipx run build --wheel
      - name: Publish the wheel, which must have the tag's version
        run: gh release create "$GITHUB_REF_NAME" --generate-notes "dist/wordspar-${GITHUB_REF_NAME#v}-py3-none-any.whl"
        env:
          GH_TOKEN: ${{ github.token }}

  image:
    needs: wheel
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: docker/setup-qemu-action@v3
      - uses: docker/setup-buildx-action@v3
      - name: Build an image for each processor, and attach it to the release
        run: |
          for processor in amd64 arm64; do
            file="wordspar-${GITHUB_REF_NAME#v}-$processor.tar"
            docker buildx build --platform "linux/$processor" --tag wordspar --output "type=docker,dest=$RUNNER_TEMP/$file" .
            gh release upload "$GITHUB_REF_NAME" "$RUNNER_TEMP/$file"
          done
        env:
          GH_TOKEN: ${{ github.token }}
