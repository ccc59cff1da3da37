"""The program: `robotturn`, or `python -m robotturn`."""

import gc
import sys


def run() -> None:
    # Modules and boards are many small values that live on. Scanning them for cycles while
    # starting and again while exiting would be a tenth of a short run.
    gc.set_threshold(100_000, 50, 100)
    try:
        from robotturn.cli import main

        main(prog_name="robotturn")
    except KeyboardInterrupt:  # while it is still loading; a command reports its own
        print("error: interrupted", file=sys.stderr)
        sys.exit(130)
    finally:
        gc.freeze()


if __name__ == "__main__":
    run()
