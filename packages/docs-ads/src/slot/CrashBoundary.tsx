'use client';
import * as React from 'react';

interface Props {
  onCrash(): void;
  children: React.ReactNode;
}

interface State {
  crashed: boolean;
}

export class CrashBoundary extends React.Component<Props, State> {
  override state: State = { crashed: false };

  static getDerivedStateFromError(): State {
    return { crashed: true };
  }

  override componentDidCatch(): void {
    this.props.onCrash();
  }

  override render(): React.ReactNode {
    return this.state.crashed ? null : this.props.children;
  }
}
