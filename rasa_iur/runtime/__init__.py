"""Serving converted models on ONNX Runtime."""
