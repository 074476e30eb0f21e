"""Crashes and deadlocks in OpenVINO's process-wide state. Each needs a new interpreter."""

import subprocess
import sys


def test_openvino_concurrent_first_tensor_reads_do_not_deadlock():
    script = """
import sys, threading, time
from affray.inference.model_directory import DEFAULT_MODEL_DIRECTORY as DEFAULT
from affray.inference.backends.openvino import ov

request = ov.Core().compile_model(DEFAULT / "graph.onnx", "CPU").create_infer_request()
tensor, start_time = request.get_tensor("fresh"), time.monotonic() + 0.1
sys.setswitchinterval(1e-6)

def read_tensor():
    while time.monotonic() < start_time:
        pass
    tensor.data

for _ in range(8):
    threading.Thread(target=read_tensor).start()
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (result.returncode, result.stderr) == (0, b"")


def test_openvino_signal_after_model_release_in_other_thread_does_not_crash():
    script = """
import signal, threading, affray

signal.signal(signal.SIGUSR1, lambda *_: print("caught"))
models = [affray.load_model()]
thread = threading.Thread(target=models.clear)
thread.start()
thread.join()
signal.raise_signal(signal.SIGUSR1)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (result.returncode, result.stdout) == (0, b"caught\n")
