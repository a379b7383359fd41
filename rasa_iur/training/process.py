"""Settings of the whole process that speed up training on a CPU. They must be made before torch loads."""

import ctypes
import os
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGEST = 2**31 - 1


def tune_process() -> None:
    # By default OpenMP's threads spin for so long that one other busy process slows training more than tenfold.
    os.environ.setdefault("GOMP_SPINCOUNT", "3000")
    # glibc hands each freed activation back to the kernel, and faulting it in again takes a sixth of a step.
    if platform.libc_ver()[0] == "glibc":
        for parameter in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(parameter, _LARGEST)
