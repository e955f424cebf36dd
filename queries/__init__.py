"""The named questions, one Cypher file each."""
