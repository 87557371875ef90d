"""`python -m kilowatt` is the `kilowatt` command."""

import sys

from kilowatt.cli import main

if __name__ == "__main__":
    sys.exit(main())
