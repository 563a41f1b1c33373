// Makes the few elements that the server does not draw, and finds the first page's.

export function makeElement(tag, properties = {}) {
  return Object.assign(document.createElement(tag), properties);
}

// The HTML that stands over Streamlit's page while that starts, and its box for a question. Then both are gone.
export const firstPage = () => document.getElementById("first-page");
export const firstBox = () => document.querySelector(".first-question input");
