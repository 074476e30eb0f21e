"""Reading video files as frames with increasing timestamps."""
