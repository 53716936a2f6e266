name: Prepare
description: Installs Rust and, on Linux, a virtual screen with a software graphics driver.

runs:
  using: composite
  steps:
    - shell: bash
      if: runner.os == 'Linux'
      run: |
        sudo apt-get update
        sudo env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends xvfb xauth mesa-vulkan-drivers libvulkan1 \
          libx11-xcb1 libxkbcommon-x11-0 libxcursor1 libxi6
    - shell: bash
      run: |
        rustup toolchain install stable --profile minimal --no-self-update
        rustup default stable
