"""Runs the server that lies beside this file. Python's isolated mode leaves a script's folder off the path."""

import os
import runpy
import sys

sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))
runpy.run_module("shadels", run_name="__main__")
