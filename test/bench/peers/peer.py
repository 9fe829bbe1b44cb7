"""Runs one peer. The argument is JSON: an entry, "file.function", and the function's keyword arguments.

An entry does its work inside `with timed():` and returns its answer. The last line printed is the result.
"""

import importlib
import json
import sys

import numpy as np

import measure

request = json.loads(sys.argv[1])
file, function = request["entry"].split(".")
answer = getattr(importlib.import_module(file), function)(**request["order"])
print(json.dumps({**measure.cost, "answer": np.asarray(answer).tolist()}))
