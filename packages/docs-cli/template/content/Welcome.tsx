import { useState } from 'react';
import { Button } from '@acme/ui';

export default function Welcome() {
  const [stars, setStars] = useState(0);

  return (
    <div style={{ display: 'flex', gap: 12 }}>
      <Button onClick={() => setStars(stars + 1)}>Stars: {stars}</Button>
      <Button variant="outline" onClick={() => setStars(0)}>
        Start again
      </Button>
    </div>
  );
}
