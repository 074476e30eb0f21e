"""Python imports this at the start of each test subprocess, so that none lowers its priority.

Parallel tests keep every core busy, and a process at niceness 19 would get almost no CPU time.
"""

import os

os.nice = os.setpriority = lambda *_: 0
