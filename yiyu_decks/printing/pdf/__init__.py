"""Shapes → PDF, and PDF → PNG."""
