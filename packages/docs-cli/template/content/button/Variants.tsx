import { Button } from '@acme/ui';

export default function Variants() {
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 12 }}>
      <Button>Publish</Button>
      <Button variant="outline">Preview</Button>
      <Button variant="plain">Cancel</Button>
    </div>
  );
}
