"""Words: tokens, stems, numbers and the closed classes of English."""
