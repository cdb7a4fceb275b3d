"""Runs the command line for `python -m shoptwin`."""

from shoptwin.cli import main

if __name__ == "__main__":
    main()
