// Makes the few elements that the server does not draw.

export function makeElement(tag, properties = {}) {
  return Object.assign(document.createElement(tag), properties);
}
