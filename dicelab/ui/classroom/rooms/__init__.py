"""Rooms, in which a class answers the presenter's question from its phones.

The server holds a room only in memory. The presenter's browser keeps a backup of it, and each phone
a signed receipt for its own entries. After a restart the backup brings the room back, and the
receipts add what came in since. Times are milliseconds by the server's clock.
"""
