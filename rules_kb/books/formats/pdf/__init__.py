"""Reading a PDF as its pages show it. PDFium is not safe to share between threads."""
