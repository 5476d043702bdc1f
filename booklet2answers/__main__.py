import sys

from booklet2answers.cli import main

if __name__ == "__main__":
    sys.exit(main())
