"""icon_font.py ICONS.h ICONS.svg FONT.ttf: makes the editor's icon font of its drawings."""

import re
import sys
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from fontTools.fontBuilder import FontBuilder  # type: ignore
from fontTools.misc.bezierTools import cubicPointAtT, quadraticPointAtT  # type: ignore
from fontTools.pens.recordingPen import RecordingPen  # type: ignore
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore
from fontTools.svgLib.path import parse_path  # type: ignore
from shapely.geometry import LineString, Polygon  # type: ignore
from shapely.geometry.polygon import orient  # type: ignore
from shapely.ops import unary_union  # type: ignore

Point = tuple[float, float]

SIDE = 16  # pixels
BASELINE = 13  # pixels from the top, where Inter has it in a line of that height
UNITS = 64  # of the font, to a pixel
CURVE_STEPS = [step / 10 for step in range(1, 11)]


def lines_of(path: str) -> list[list[Point]]:
    pen = RecordingPen()
    parse_path(path, pen)
    lines: list[list[Point]] = []
    for verb, points in pen.value:
        if verb == "moveTo":
            lines.append([points[0]])
        elif verb == "lineTo":
            lines[-1].append(points[0])
        elif verb in ("curveTo", "qCurveTo"):
            point_at = cubicPointAtT if verb == "curveTo" else quadraticPointAtT
            start = lines[-1][-1]
            lines[-1] += [point_at(start, *points, step) for step in CURVE_STEPS]
    return lines


def glyph_of(group: ElementTree.Element, line_width: float) -> Any:
    parts = [
        Polygon(line) if "fill" in path.attrib else LineString(line).buffer(line_width / 2, 4)
        for path in group
        for line in lines_of(path.attrib["d"])
    ]
    ink = unary_union(parts).simplify(0.02)  # where outlines overlap, their edges would be drawn too dark
    pen = TTGlyphPen(None)
    for polygon in map(orient, getattr(ink, "geoms", [ink])):
        for ring in [polygon.exterior, *polygon.interiors]:
            first, *rest, _ = [(round(x * UNITS), round((BASELINE - y) * UNITS)) for x, y in ring.coords]
            pen.moveTo(first)
            for point in rest:
                pen.lineTo(point)
            pen.closePath()
    return pen.glyph()


def main(header: str, drawings: str, output: str) -> None:
    codes = re.findall(r'(\w+) = "\\u(\w+)"', Path(header).read_text())
    sheet = ElementTree.parse(drawings).getroot()
    groups = {group.attrib["id"]: group for group in sheet}
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    glyphs |= {name: glyph_of(groups[name], float(sheet.attrib["stroke-width"])) for name, _ in codes}

    font = FontBuilder(SIDE * UNITS)
    font.updateHead(created=0, modified=0)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({int(code, 16): name for name, code in codes})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (SIDE * UNITS, glyph.xMin) for name, glyph in glyphs.items()})
    font.setupHorizontalHeader(ascent=BASELINE * UNITS, descent=(BASELINE - SIDE) * UNITS)
    font.setupNameTable({"familyName": "Scarp Icons", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost(keepGlyphNames=False)
    font.save(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
