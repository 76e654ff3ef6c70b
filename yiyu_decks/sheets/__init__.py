"""Any file → cells with their addresses (containers/) → words (shapes/). Also writes workbooks (writing/)."""
