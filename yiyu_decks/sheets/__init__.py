"""Any file → cells with their addresses → words. Also writes templates and reports."""
