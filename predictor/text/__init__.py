"""From files to documents, from documents to words, from words to ids."""
