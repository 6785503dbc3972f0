"""What a command costs: its wall time and peak memory."""

import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"
COMMAND = [sys.executable, "-m", "glassreport"]
REPEATS = 5
SILENT = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
SAMPLE_EVERY = 0.25  # seconds


def tree_megabytes(pid: int) -> float:
    """A process and its descendants, by proportional set size, which counts once what forked workers share."""
    kilobytes, children = 0, []
    with suppress(OSError, StopIteration):  # it may end while it is being read
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        kilobytes = next(int(line.split()[1]) for line in lines if line.startswith("Pss:"))
        children = [one for file in Path(f"/proc/{pid}/task").glob("*/children") for one in file.read_text().split()]
    return kilobytes * 1024 / 1e6 + sum(tree_megabytes(int(child)) for child in children)


def seconds(command: list[str | Path]) -> float:
    started = time.perf_counter()
    subprocess.run(command, **SILENT, check=True)
    return time.perf_counter() - started


def megabytes(command: list[str | Path]) -> float:
    """The peak; 0 where the system has no /proc. Sampling slows a run on two cores by a tenth, so this is not timed."""
    peak = 0.0
    with subprocess.Popen(command, **SILENT) as process:
        while process.returncode is None:
            peak = max(peak, tree_megabytes(process.pid))
            with suppress(subprocess.TimeoutExpired):
                process.wait(SAMPLE_EVERY)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return peak


def side_by_side(baseline: str, theirs: Sequence[float], ours: Sequence[float]) -> str:
    """Of runs made by turns. A shared machine's speed drifts, so the spread of the pairs' ratios is given too."""
    ratios = [their / our for their, our in zip(theirs, ours, strict=True)]
    spread = f"{min(ratios):.1f} to {max(ratios):.1f}"
    return (
        f"{baseline} {median(theirs):,.1f} s; the whole command with its PDF {median(ours):.1f} s\n"
        f"Ratio of the medians: {median(theirs) / median(ours):.1f}; of each pair: {spread}"
    )
