/** Tells an element's size, now and whenever it changes, until the result is called. */
export function onResize(element: Element | null, listener: (box: DOMRectReadOnly) => void): () => void {
  const observer = new ResizeObserver(([entry]) => {
    if (entry) listener(entry.contentRect);
  });
  if (element) observer.observe(element);
  return () => observer.disconnect();
}
