"""Asking a question, and marking, overruling, logging and counting its answers."""
