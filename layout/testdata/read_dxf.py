"""Prints a DXF file's units and outlines as JSON, as ezdxf reads them."""

import json
import sys

import ezdxf
from ezdxf.path import make_path


def main(name: str) -> None:
    drawing = ezdxf.readfile(name)
    if drawing.audit().has_errors:
        sys.exit(f"{name} is damaged")
    outlines = []
    for entity in drawing.modelspace():
        path = make_path(entity)
        points = [[p.x, p.y] for p in path.flattening(0.002)]
        outlines.append({"kind": entity.dxftype(), "closed": path.is_closed, "points": points})
    json.dump({"units": drawing.header["$INSUNITS"], "outlines": outlines}, sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1])
