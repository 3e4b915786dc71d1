"""One reader per source, each turning its files into plain records."""
