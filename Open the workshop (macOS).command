#!/bin/sh
# Double-click this file to open the workshop in your browser.
cd "$(dirname "$0")" || exit 1

for python in python3 python3.14 python3.13 python3.12 python3.11; do
    found=$(command -v "$python") || continue
    # The system's own is too old, and starting it may offer to install Apple's developer tools.
    [ "$found" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ] && continue
    if "$found" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$found" run.py workshop "$@"
    fi
done

echo "gridrules needs Python 3.11 or newer, and this computer does not have it."
echo "Install it from https://www.python.org/downloads/ and then double-click this file again."
exit 1
