export const focusBoard = (): void => document.getElementById('board')?.focus({ preventScroll: true });

export const isBoard = (target: EventTarget | null): boolean => target instanceof Element && target.id === 'board';
