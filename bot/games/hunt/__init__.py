"""The daily hunt."""
