'use client';
import * as React from 'react';

interface KeepStillProps {
  stage: React.RefObject<HTMLElement | null>;
  /** Changes when the stage's content is replaced. */
  status: string;
  children: React.ReactNode;
}

/**
 * Keeps what follows a stage in place when a demo above the reader mounts. Not every browser anchors
 * scrolling, and one that does loses an anchor inside the placeholder. Only a class can measure
 * just before React changes the page.
 */
export class KeepStill extends React.Component<KeepStillProps> {
  override getSnapshotBeforeUpdate(previous: KeepStillProps): number | null {
    if (previous.status !== 'idle' || this.props.status === 'idle') return null;
    const box = this.props.stage.current?.getBoundingClientRect();
    return box && box.top < 0 && box.bottom < window.innerHeight / 2 ? box.bottom : null;
  }

  override componentDidUpdate(
    _props: KeepStillProps,
    _state: unknown,
    bottom: number | null,
  ): void {
    const stage = this.props.stage.current;
    if (bottom === null || !stage) return;
    const moved = stage.getBoundingClientRect().bottom - bottom;
    // Scrolling by nothing would still end a smooth scroll.
    if (Math.abs(moved) >= 1) window.scrollBy({ top: moved, behavior: 'instant' });
  }

  override render(): React.ReactNode {
    return this.props.children;
  }
}
