'use client';
import * as React from 'react';

interface CrashBoundaryProps {
  onCrash(error: unknown): void;
  children: React.ReactNode;
}

/** Keeps an error in its children from the rest of the page. It renders nothing after one. */
export class CrashBoundary extends React.Component<CrashBoundaryProps, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onCrash(error);
  }

  override render(): React.ReactNode {
    return this.state.crashed ? null : this.props.children;
  }
}
