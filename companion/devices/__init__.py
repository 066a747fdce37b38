"""Cameras and LED strips, each with a stand-in."""
