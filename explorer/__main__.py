import sys

from explorer.cli import main

if __name__ == "__main__":  # a spawned worker imports this file too
    sys.exit(main())
