"""Times native OpenCV on one thread for src/peers/native-opencv.ts.

Each message is one line. The first line out is OpenCV's version. The first line in is a job as JSON, with its arrays in
base64, and is answered with the output. Each further line runs the job again, and is answered with the milliseconds.
"""

import base64
import json
import sys
import time

import cv2
import numpy as np

cv2.setNumThreads(1)
cv2.ocl.setUseOpenCL(False)
print(cv2.__version__, flush=True)

job = json.loads(sys.stdin.readline())
side, interpolation = job["side"], getattr(cv2, job["filter"])


def array(name, dtype, shape):
    return np.frombuffer(base64.b64decode(job[name]), dtype).reshape(shape).copy()


source = array("texels", job["dtype"], job["shape"])
output = np.empty((side, side, source.shape[2]), source.dtype)
if "matrix" in job:
    function = cv2.warpAffine
    arguments = (source, np.reshape(job["matrix"], (2, 3)), (side, side), output, interpolation | cv2.WARP_INVERSE_MAP)
else:
    function = cv2.remap
    arguments = (source, array("x", "float32", (side, side)), array("y", "float32", (side, side)), interpolation, output)

print(base64.b64encode(function(*arguments, cv2.BORDER_REPLICATE)).decode(), flush=True)
for _ in sys.stdin:
    start = time.perf_counter()
    function(*arguments, cv2.BORDER_REPLICATE)
    print(1000 * (time.perf_counter() - start), flush=True)
