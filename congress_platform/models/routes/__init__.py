"""Whether a bill's text becomes law by any route."""
