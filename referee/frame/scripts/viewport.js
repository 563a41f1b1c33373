// Lets the stylesheet keep the bar clear of the home indicator, and out of the keyboard's way.

const MOST_LEFT_BY_A_KEYBOARD = 0.75;

export function fitViewport() {
  document.querySelector('meta[name="viewport"]').content += ", viewport-fit=cover";
  visualViewport.addEventListener("resize", () => {
    const visibleHeight = visualViewport.height * visualViewport.scale;
    document.documentElement.classList.toggle("keyboard", visibleHeight < innerHeight * MOST_LEFT_BY_A_KEYBOARD);
  });
}
