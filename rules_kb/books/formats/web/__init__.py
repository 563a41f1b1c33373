"""Reading HTML as a browser would show it. Word and Markdown come by way of HTML."""
