"""A job object, which on Windows holds a program's orphans as a process group does elsewhere."""

import ctypes
import sys

if sys.platform == "win32":
    _SET_QUOTA_AND_TERMINATE = 0x0101  # the rights that joining a job needs
    _kernel = ctypes.windll.kernel32

    class WindowsJob:
        """Holds a process, and whatever it starts from now on."""

        def __init__(self, pid: int) -> None:
            self._handle = _kernel.CreateJobObjectW(None, None)
            process = _kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid)
            _kernel.AssignProcessToJobObject(self._handle, process)  # This fails if it has ended.
            _kernel.CloseHandle(process)

        def end(self) -> None:
            handle, self._handle = self._handle, None  # Windows reuses a closed handle's number.
            if handle:
                _kernel.TerminateJobObject(handle, 1)
                _kernel.CloseHandle(handle)
