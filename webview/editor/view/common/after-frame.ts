/** Runs a task once the browser has drawn its next frame. */
export function afterFrame(task: () => void): void {
  requestAnimationFrame(() => setTimeout(task));
}
