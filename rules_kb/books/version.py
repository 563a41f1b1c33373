"""The version of what is made of a book's file."""

TEXT_VERSION = 3
"""Raise this when a change to the formats, the cutting or the vectors would give a shelved book something else.

Each book is then read again from its original, once. Until that is done, and for good if the file is now refused, the
book answers from what an earlier version stored. So `Folder` must still load that: give any new field a default.
"""
