"""The dice reader of most tutorials, as a baseline: dark round blobs, grouped by distance."""

import cv2
import numpy as np

from companion.vision.geometry import grey
from companion.vision.readings import Picture

_SAME_DIE = 40  # pixels


def count_blobs(picture: Picture) -> list[str]:
    settings = cv2.SimpleBlobDetector_Params()
    settings.minInertiaRatio = 0.6
    blobs = cv2.SimpleBlobDetector_create(settings).detect(grey(cv2.medianBlur(picture, 7)))
    groups: list[list[np.ndarray]] = []  # DBSCAN, with one blob enough for a cluster
    for blob in (np.array(blob.pt) for blob in blobs):
        near = [np.linalg.norm(group - blob, axis=1).min() <= _SAME_DIE for group in groups]
        joined = [x for group, close in zip(groups, near, strict=True) if close for x in group]
        groups = [group for group, close in zip(groups, near, strict=True) if not close]
        groups.append([blob, *joined])
    return [str(len(group)) for group in groups]
