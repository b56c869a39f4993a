import * as vscode from 'vscode';

/** One kind of breakpoint in VS Code's list, and how it names its tile. */
export interface Placing<Breakpoint, Place> {
  /** Starts following the tile that a breakpoint names. Gives nothing if it names none. */
  anchorOf(breakpoint: Breakpoint): (() => Place | undefined) | undefined;
  isAt(breakpoint: Breakpoint, place: Place): boolean;
  copyTo(breakpoint: Breakpoint, place: Place): Breakpoint;
}

/** Keeps breakpoints on their tiles through edits. That of a deleted tile leaves VS Code's list, and returns on Undo. */
export class AnchoredBreakpoints<Breakpoint extends vscode.Breakpoint, Place> {
  private anchors = new Map<Breakpoint, () => Place | undefined>();
  private withdrawn: readonly Breakpoint[] = [];

  /** `listed` are the ones now in VS Code's list. Gives those that are on a tile afterwards, each with its place. */
  sync(listed: readonly Breakpoint[], placing: Placing<Breakpoint, Place>): Map<Breakpoint, Place> {
    const tracked = [...listed, ...this.withdrawn].flatMap((breakpoint, index) => {
      const anchor = this.anchors.get(breakpoint) ?? placing.anchorOf(breakpoint);
      return anchor ? { breakpoint, anchor, place: anchor(), isListed: index < listed.length } : [];
    });
    // If one has moved, all are set again: when an edit brings two onto one line, VS Code silently drops one of them.
    const outdated = tracked.some(({ breakpoint, place, isListed }) =>
      isListed ? !place || !placing.isAt(breakpoint, place) : place,
    );
    const places = new Map<Breakpoint, Place>();
    this.anchors = new Map();
    for (const { breakpoint, anchor, place } of tracked) {
      const current = place && outdated ? placing.copyTo(breakpoint, place) : breakpoint;
      this.anchors.set(current, anchor);
      if (place) places.set(current, place);
    }
    this.withdrawn = tracked.filter(({ place }) => !place).map(({ breakpoint }) => breakpoint);
    if (outdated) {
      vscode.debug.removeBreakpoints(tracked.map(({ breakpoint }) => breakpoint));
      vscode.debug.addBreakpoints([...places.keys()]);
    }
    return places;
  }
}
