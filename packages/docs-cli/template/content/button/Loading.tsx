import { useTransition } from 'react';
import { Button } from '@acme/ui';

const save = () => new Promise<void>((resolve) => setTimeout(resolve, 1500));

export default function Loading() {
  const [saving, startSaving] = useTransition();

  return (
    <Button loading={saving} onClick={() => startSaving(save)}>
      Save changes
    </Button>
  );
}
