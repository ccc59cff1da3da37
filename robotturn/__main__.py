"""The program: `robotturn`, or `python -m robotturn`."""

import gc


def run() -> None:
    # Modules and boards are many small values that live on. Scanning them for cycles while
    # starting and again while exiting would be a tenth of a short run.
    gc.set_threshold(100_000, 50, 100)
    from robotturn.cli import main

    try:
        main(prog_name="robotturn")
    finally:
        gc.freeze()


if __name__ == "__main__":
    run()
