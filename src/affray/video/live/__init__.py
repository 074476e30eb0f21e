"""Reading and buffering the packets of live streams."""
