/** Scrolls an element's parent just far enough to show it. `scrollIntoView` would scroll the whole page as well. */
export function revealInParent(element: Element): void {
  const scroller = element.parentElement;
  if (!scroller) return;
  const own = element.getBoundingClientRect();
  const around = scroller.getBoundingClientRect();
  scroller.scrollTop += Math.min(own.top - around.top, Math.max(0, own.bottom - around.bottom));
}
