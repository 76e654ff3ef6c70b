"""The workbooks that we write: word sheets and annotated reports."""
