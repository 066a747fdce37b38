"""A ray tracer for one rounded, dimpled, perhaps translucent block."""

from typing import NamedTuple

import numpy as np
from numba import njit

from scripts.training.chance import Floats

_compiled = njit(fastmath=True, cache=True)
TOP = 4  # faces are in the order +x, -x, +y, -y, +z, -z


class Block(NamedTuple):
    """Lengths are in sides of a die."""

    half: tuple[float, float, float]
    bevel: float
    ball: float  # the radius of the sphere that cuts its corners off
    prints: Floats  # face, row, column: ink, panel, slope across, slope down, marbling
    colours: Floats  # body, marbling, panel, then each face's ink
    clarity: float
    gloss: float
    polish: float
    inner_ink: float  # how well the other faces show through


@_compiled
def _dot(a, b):
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@_compiled
def _along(point, way, distance):
    return point[0] + way[0] * distance, point[1] + way[1] * distance, point[2] + way[2] * distance


@_compiled
def _unit(v):
    return _along((0.0, 0.0, 0.0), v, 1 / np.sqrt(_dot(v, v) + 1e-12))


@_compiled
def _gap(p, half, bevel, ball):
    x, y, z = abs(p[0]) - half[0], abs(p[1]) - half[1], abs(p[2]) - half[2]
    outside = max(x + bevel, 0.0), max(y + bevel, 0.0), max(z + bevel, 0.0)
    box = np.sqrt(_dot(outside, outside)) + min(max(x, y, z) + bevel, 0.0) - bevel
    sphere = np.sqrt(_dot(p, p)) - ball
    blend = max(0.03 - abs(box - sphere), 0.0)
    return max(box, sphere) + blend * blend / 0.12


@_compiled
def _span(origin, way, half, margin):
    """Where a ray enters and leaves the block's box."""
    near, far = -1e9, 1e9
    for axis in range(3):
        pace = 1 / (way[axis] + 1e-9)
        reach = (half[axis] + margin) * abs(pace)
        near, far = max(near, -origin[axis] * pace - reach), min(far, -origin[axis] * pace + reach)
    return near, far


@_compiled
def _print_at(p, half, prints, found):
    """Fills `found` with what is printed at a point of the surface, and gives its face."""
    x, y, z = abs(p[0]) / half[0], abs(p[1]) / half[1], abs(p[2]) / half[2]
    axis = 2 if z >= max(x, y) else 1 if y >= x else 0
    face, last = 2 * axis + (p[axis] < 0), prints.shape[1] - 1.001
    u = min(max((p[(axis + 1) % 3] + 0.5) * prints.shape[1] - 0.5, 0.0), last)
    v = min(max((p[(axis + 2) % 3] + 0.5) * prints.shape[1] - 0.5, 0.0), last)
    i, j = int(v), int(u)
    for k in range(5):
        upper = prints[face, i, j, k] * (j + 1 - u) + prints[face, i, j + 1, k] * (u - j)
        lower = prints[face, i + 1, j, k] * (j + 1 - u) + prints[face, i + 1, j + 1, k] * (u - j)
        found[k] = upper * (i + 1 - v) + lower * (v - i)
    return face


@_compiled
def trace(picture, depths, owners, owner, window, eye, rays, pixel, block, lamps, ambient):
    """Draws the block into `window` of the picture. Everything is in the block's own frame.

    `rays` turns (x, y, 1) into a direction; `pixel` is a pixel's width at the block; each of the
    `lamps` is a position and a strength.
    """
    half, bevel, ball, prints, colours = block[:5]
    here, beyond = np.zeros(5), np.zeros(5)
    for y in range(window[1], window[3]):
        for x in range(window[0], window[2]):
            way = _unit(
                (
                    rays[0, 0] * x + rays[0, 1] * y + rays[0, 2],
                    rays[1, 0] * x + rays[1, 1] * y + rays[1, 2],
                    rays[2, 0] * x + rays[2, 1] * y + rays[2, 2],
                )
            )
            t, far = _span(eye, way, half, pixel)
            nearest, depth = 1e9, t
            for _ in range(24):
                if t > far or nearest < 0.002:
                    break
                gap = _gap(_along(eye, way, t), half, bevel, ball)
                if gap < nearest:
                    nearest, depth = gap, t
                t += max(gap, 0.003)
            cover = 1 - max(nearest - 0.002, 0.0) / pixel
            if cover <= 0 or depth > depths[y, x]:
                continue
            p = _along(eye, way, depth)
            normal = _unit(
                (
                    _gap((p[0] + 1e-3, p[1], p[2]), half, bevel, ball) - nearest,
                    _gap((p[0], p[1] + 1e-3, p[2]), half, bevel, ball) - nearest,
                    _gap((p[0], p[1], p[2] + 1e-3), half, bevel, ball) - nearest,
                )
            )
            face = _print_at(p, half, prints, here)
            if cover > 0.5:
                depths[y, x], owners[y, x] = depth, owner

            inner_face, through = 0, 1.0
            if block.clarity > 0:
                cosine = -_dot(normal, way)
                bend = cosine / 1.5 - np.sqrt(1 - (1 - cosine**2) / 2.25)
                inward = _along(_along((0.0, 0.0, 0.0), way, 1 / 1.5), normal, bend)
                length = max(_span(p, inward, half, 0.0)[1], 0.0)
                inner_face = _print_at(_along(p, inward, length), half, prints, beyond)
                through = (1.0 if inner_face == TOP + 1 else 0.55 + 0.15 * inner_face) * cosine

            a, b, c = here[2], here[3], 0.0
            dent = (a, b, c) if face >= 4 else (b, c, a) if face >= 2 else (c, a, b)
            normal = _unit(_along(normal, dent, 1.0))
            light = ambient * (0.72 + 0.28 * normal[2]) * (1 + 0.3 * min(p[2] - 0.1, 0.0))
            shine = 0.0
            for lamp in lamps:
                towards = _unit((lamp[0] - p[0], lamp[1] - p[1], lamp[2] - p[2]))
                light += lamp[3] * max(_dot(normal, towards), 0.0)
                facing = _dot(normal, _unit(_along(towards, way, -1.0)))
                shine += block.gloss * np.exp(block.polish * (facing - 1))
            shine = min(shine, 0.55 if abs(a) + abs(b) < 0.05 and normal[2] > 0.99 else 1.5)

            for k in range(3):
                body = colours[0, k] + (colours[1, k] - colours[0, k]) * here[4]
                if block.clarity > 0:
                    seen = (0.35 + picture[y, x, k]) * (0.15 + body) * through
                    seen += (colours[3 + inner_face, k] * (0.4 + 0.6 * body) - seen) * (
                        beyond[0] * block.inner_ink
                    )
                    body += (seen - body) * block.clarity
                body += (colours[2, k] - body) * here[1]
                body += (colours[3 + face, k] - body) * here[0]
                lit = body * light + shine * (1 - 0.5 * body)
                picture[y, x, k] += (lit - picture[y, x, k]) * cover
