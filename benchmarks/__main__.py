"""Time shadels beside slangd and slangc, which are installed from their PyPI wheel. Linux only."""

import argparse
import tempfile
from pathlib import Path

from benchmarks import features, growth, peer, race
from benchmarks.subjects import Subject

PARTS = ("servers", "check", "features", "awkward", "sizes", "memory")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("falcor", type=Path, help="a checkout of NVIDIAGameWorks/Falcor")
    parser.add_argument("vulkan", type=Path, help="a checkout of SaschaWillems/Vulkan")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    arguments = parser.parse_args()
    falcor = arguments.falcor / "Source" / "Falcor"
    large = Subject(falcor / "Scene" / "Scene.slang", arguments.falcor, (falcor,))
    particles = arguments.vulkan / "shaders" / "slang" / "computenbody" / "particle_calculate.slang"
    small = Subject(particles, particles.parent)
    for subject in (large, small):
        if not subject.path.is_file():
            parser.error(f"{subject.path} is missing")
    peer.install()
    with tempfile.TemporaryDirectory() as scratch:
        parts = {
            "servers": lambda: [race.servers(subject) for subject in (large, small)],
            "check": lambda: race.command_line(small, large),
            "features": lambda: features.features(small, large),
            "awkward": lambda: growth.awkward_edits(large, falcor / "Utils/Math/MathHelpers.slang", Path(scratch)),
            "sizes": lambda: growth.sizes(Path(scratch)),
            "memory": lambda: growth.memory(large),
        }
        for name in arguments.only:
            parts[name]()


main()
